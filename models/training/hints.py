"""Features that point at a type outright, such as a twin made by `Counter()` or an attribute that only `str` has.

All hints with one tag share one learned weight, so a rare type gains from what the common ones teach.
"""

from collections import Counter
from collections.abc import Iterable

import torch
from labels import LABELS

#: Words for a type, besides its own name.
WORDS = {
    "int": "integer len",
    "float": "time.time",
    "bool": "true false boolean comparison_operator",
    "str": "string input .join",
    "list": "lists lst list_comprehension sorted .split .tolist",
    "tuple": "tup tuples expression_list",
    "dict": "dictionary dictionary_comprehension",
    "set": "sets set_comprehension",
    "generator": "generator_expression",
    "function": "lambda func fn",
    "array.array": "array.*",
    "collections.Counter": "collections",
    "collections.defaultdict": "collections",
    "collections.deque": "collections dq",
    "datetime.datetime": "dt datetime.* datetime.now",
    "datetime.date": "date.today",
    "io.TextIOWrapper": "open file",
    "re.Pattern": "re.compile",
    "numpy.ndarray": "arr array arrays numpy numpy.*",
    "pandas.DataFrame": "df pandas.read_csv",
    "pandas.Series": "ser",
    "pandas.DatetimeIndex": "pandas.date_range",
    "matplotlib.Axes": "ax",
    "matplotlib.Figure": "fig",
    "PIL.Image": "img",
}
MEMBER_TAGS = {"seen": "", "role": "."}
#: A tag that takes this many hinting values is assumed to take any of them.
MIN_VALUES = 12


class Hints:
    def __init__(self, members: dict[str, list[str]]) -> None:
        self.named: dict[str, set[str]] = {}
        for label in set(LABELS) - {"object"}:
            for word in [label.rsplit(".", 1)[-1].lower(), *WORDS.get(label, "").split()]:
                self.named.setdefault(word, set()).add(label)
        self.owners: dict[str, set[str]] = {}
        for label, names in members.items():
            for tag, prefix in MEMBER_TAGS.items():
                for name in names:
                    self.owners.setdefault(f"{tag}:{prefix}{name}", {"object"}).add(label)

    def of(self, feature: str) -> tuple[str, set[str]]:
        """The group whose weight a feature shares, and the labels that it points at."""
        tag, _, value = feature.partition(":")
        if feature in self.owners:
            return f"member {tag} {'__' in value}", self.owners[feature]
        word = value.removesuffix("()").lower()
        by_last_part = self.named.get(word.rsplit(".", 1)[-1], set()) if not word.startswith(".") else set()
        return tag, self.named.get(word, by_last_part)

    def extra_features(self, observed: Iterable[str]) -> set[str]:
        """Hints are worth a place in the vocabulary even when training never saw them."""
        hinted = [f.split(":", 1) for f in observed if f not in self.owners and self.of(f)[1]]
        tags = [tag for tag, count in Counter(tag for tag, _ in hinted).items() if count >= MIN_VALUES]
        calls = {value for _, value in hinted if value.endswith("()")}
        takes_calls = {tag for tag, value in hinted if value in calls}
        values = {tag: calls if tag in takes_calls else filter(str.isalpha, self.named) for tag in tags}
        crossed = [(tag, value) for tag in tags for value in values[tag]]
        return {*self.owners, *map(":".join, hinted + crossed)}

    def tensors(self, vocabulary: list[str]) -> tuple[torch.Tensor, torch.Tensor]:
        """For each feature, its group's number and a row that marks its labels."""
        found = [self.of(feature) for feature in vocabulary]
        groups = {group: number for number, group in enumerate(sorted({g for g, labels in found if labels}))}
        marks = [[float(label in labels) for label in LABELS] for _, labels in found]
        return torch.tensor([groups.get(group, 0) for group, _ in found]), torch.tensor(marks)
