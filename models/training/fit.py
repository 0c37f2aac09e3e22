"""Trains one network, and scores guesses as the data set's own tool does."""

from collections import Counter
from collections.abc import Sequence

import torch
from dataset import SEEN_TOKEN
from examples import Example
from labels import LABELS
from network import Bags
from torch import Tensor, nn

#: How many times an epoch shows an example, on average.
SHOWINGS = {
    "types": 2,
    "programs": 1.5,
    "fragments": 0.4,
    "docstrings": 0.4,
    "questions": 0.4,
    "libraries": 0.4,
    "arguments": 0.4,
    "printed": 0.6,
}
EPOCHS, BATCH = 8, 64
DROP_FEATURE, DROP_TOKEN, DROP_SEEN = 0.5, 0.1, 0.4
TABLE_RATE, DENSE_RATE = 0.025, 0.003
OFFSET_SCALE = 10


def _dropped(features: Tensor) -> Tensor:
    keep_token = torch.rand(features.shape[:2]) > DROP_TOKEN
    keep_token[:, SEEN_TOKEN] = torch.rand(len(features)) > DROP_SEEN
    return features * (keep_token[..., None] & (torch.rand(features.shape) > DROP_FEATURE))


def fit(network: nn.Module, features: Tensor, examples: Sequence[Example]) -> nn.Module:
    targets = torch.tensor([LABELS.index(example.label) for example in examples])
    showings = torch.tensor([float(SHOWINGS[example.source]) for example in examples])
    sources = torch.tensor([list(SHOWINGS).index(example.source) for example in examples])
    # Absorbs each source's own mix of types, so that the network keeps that of the data set, whose offset stays zero.
    offsets = torch.zeros(len(SHOWINGS), len(LABELS), requires_grad=True)
    movable = (torch.arange(len(SHOWINGS)) > 0)[:, None] * OFFSET_SCALE
    table = next(module.table for module in network.modules() if isinstance(module, Bags))
    sparse = torch.optim.Adagrad([table], TABLE_RATE, initial_accumulator_value=1e-4)
    dense = torch.optim.AdamW([offsets, *(p for p in network.parameters() if p is not table)], DENSE_RATE, fused=True)
    network.train()
    for epoch in range(EPOCHS):
        shown = torch.repeat_interleave((showings + torch.rand(len(showings))).long())
        batches = shown[torch.randperm(len(shown))].split(BATCH)
        for step, batch in enumerate(batches):
            dense.param_groups[0]["lr"] = DENSE_RATE * (1 - (epoch + step / len(batches)) / EPOCHS)
            sparse.zero_grad()
            dense.zero_grad()
            scores = network(_dropped(features[batch])) + (offsets * movable)[sources[batch]]
            nn.functional.cross_entropy(scores, targets[batch]).backward()
            sparse.step()
            dense.step()
    return network.eval().requires_grad_(False)


def score(scores: Tensor, examples: Sequence[Example]) -> dict[str, float]:
    """A guess must name the very class, so "object" is wrong for a LinkedList."""
    names = [label.rsplit(".", 1)[-1] for label in LABELS]
    ranked = [[names[number] for number in row] for row in scores.topk(3).indices.tolist()]
    truths = [example.class_name for example in examples]
    guessed = Counter(row[0] for row in ranked)
    hits = Counter(truth for truth, row in zip(truths, ranked, strict=True) if truth == row[0])
    totals = {
        "accuracy": hits.total(),
        "f1": sum(count * 2 * hits[name] / (count + guessed[name]) for name, count in Counter(truths).items()),
        "top3": sum(truth in row for truth, row in zip(truths, ranked, strict=True)),
    }
    return {name: round(total / len(examples), 3) for name, total in totals.items()}
