"""The networks. Each maps feature numbers [batch, token, feature] to scores [batch, label]."""

import copy

import torch
from dataset import TOKENS
from labels import LABELS
from torch import Tensor, nn

WIDTH, HEADS, TRANSFORMERS = 48, 4, 2
#: Lets the few hint weights move faster than the rest under one learning rate.
HINT_SCALE = 5


class Bags(nn.Module):
    """Sums the vectors of each token's features."""

    def __init__(self, size: int, width: int, spread: float) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(size, width) * spread)
        self.table.data[0] = 0

    def forward(self, features: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return nn.functional.embedding(features, self.table).sum(2)
        # The same sum without the padding, which is most of the input.
        present = features > 0
        counts = present.sum(2).flatten()
        sums = nn.functional.embedding_bag(
            features[present].long(), self.table, counts.cumsum(0) - counts, mode="sum", sparse=True
        )
        return sums.unflatten(0, (-1, TOKENS))


class Linear(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.bags = Bags(size, len(LABELS), 0)
        self.bias = nn.Parameter(torch.zeros(len(LABELS)))

    def forward(self, features: Tensor) -> Tensor:
        return self.bags(features).sum(1) + self.bias


class Hinted(nn.Module):
    """A network plus the hints' scores, which `table` gives in the form of a linear model."""

    def __init__(self, network: nn.Module, groups: Tensor, marks: Tensor) -> None:
        super().__init__()
        self.network, self.groups, self.marks = network, groups, marks
        self.weights = nn.Parameter(torch.zeros(int(groups.max()) + 1))
        self.hinting = marks.any(1)

    def forward(self, features: Tensor) -> Tensor:
        rows, *_ = places = (features > 0).nonzero(as_tuple=True)
        numbers = features[places].long()
        hinting = self.hinting[numbers]
        return self.network(features).index_add(0, rows[hinting], self.table(numbers[hinting]))

    def table(self, numbers: Tensor) -> Tensor:
        return self.marks[numbers] * self.weights[self.groups[numbers], None] * HINT_SCALE


class Transformer(nn.Module):
    """One pre-norm layer, in which the name, the snippet and the uses attend to each other."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.bags = Bags(size, WIDTH, 0.02)
        self.places = nn.Parameter(torch.randn(TOKENS, WIDTH) * 0.1)
        self.attend = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.feed = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )
        self.head = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Dropout(0.1), nn.Linear(WIDTH, 128), nn.ReLU(), nn.Linear(128, len(LABELS))
        )

    def forward(self, features: Tensor) -> Tensor:
        present = features.float().amax(2, keepdim=True).clamp(max=1)
        tokens = self.bags(features) + self.places
        query, key, value = self.attend(tokens).reshape(-1, TOKENS, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        absent = (present.reshape(-1, 1, 1, TOKENS) - 1) * 1e4
        weights = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + absent).softmax(3)
        tokens = tokens + self.merge((weights @ value).transpose(1, 2).reshape(-1, TOKENS, WIDTH))
        tokens = tokens + self.feed(tokens)
        return self.head((tokens * present).sum(1))


class Ensemble(nn.Module):
    """Half the score from the linear model and half from the transformers, with all hints folded into one table."""

    def __init__(self, linear: Hinted, transformers: list[Hinted]) -> None:
        super().__init__()
        every = torch.arange(len(linear.marks))
        hints = linear.table(every) + sum(member.table(every) for member in transformers) / len(transformers)
        self.linear = copy.deepcopy(linear.network)
        self.linear.bags.table.data += hints
        self.transformers = nn.ModuleList(member.network for member in transformers)

    def forward(self, features: Tensor) -> Tensor:
        deep = sum(member(features) for member in self.transformers) / len(self.transformers)
        return ((self.linear(features) + deep) / 2).softmax(1)
