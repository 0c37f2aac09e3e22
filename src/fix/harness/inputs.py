"""Further inputs, made by changing a little of what the tests pass."""

from copy import deepcopy
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

FURTHER = 48


class Call(NamedTuple):
    function: str
    arguments: list[Any]
    # The index of the test that made it.
    test: int


def _varied_items(items: list[Any], random: Random) -> list[Any]:
    if not items:
        return items
    at, other = random.randrange(len(items)), random.choice(items)
    before, item, after = items[:at], items[at], items[at + 1 :]
    middle = random.choice([[varied(item, random)], [item, varied(other, random)], [other, item], []])
    return before + middle + after


def varied(value: Any, random: Random) -> Any:
    """A value like the given one. Code often counts on a sign or an order, so these are kept."""
    if type(value) in (int, float):
        moved = value + random.choice((-3, -2, -1, 1, 2, 3))
        return moved if moved * value > 0 else value + (1 if value >= 0 else -1)
    if type(value) is str:
        return "".join(_varied_items(list(value), random)) if len(value) > 1 else value
    if type(value) is tuple:
        return tuple(varied(item, random) if random.random() < 0.5 else item for item in value)
    if type(value) is not list:
        return value
    items = _varied_items(value, random)
    is_ordered = len(value) > 2 and all(type(item) is int for item in value) and value == sorted(value)
    return sorted(items) if is_ordered else items


def further(calls: list[Call]) -> list[Call]:
    random = Random(0)
    made = []
    for call in islice(cycle([call for call in calls if call.arguments]), FURTHER):
        arguments = deepcopy(call.arguments)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(arguments))
            arguments[at] = varied(arguments[at], random)
        made.append(call._replace(arguments=arguments))
    return made
