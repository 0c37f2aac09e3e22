"""The command line and the data that `train.py` and `compare.py` share."""

import argparse
import json
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from dataset import Tokens, encode, make_vocabulary, tokenize
from examples import Example, make_examples
from fit import fit
from hints import Hints
from labels import MODELS
from network import Hinted

from sandbox import run_sandboxed

SEED = 0


@dataclass(frozen=True)
class Data:
    examples: list[Example]
    tokenized: list[Tokens]
    hints: Hints

    def where(self, keep: Callable[[Example], bool]) -> "Data":
        kept = [number for number, example in enumerate(self.examples) if keep(example)]
        return Data([self.examples[n] for n in kept], [self.tokenized[n] for n in kept], self.hints)


class Trainer:
    """Trains networks on one set of examples, whose features are the vocabulary."""

    def __init__(self, data: Data) -> None:
        self.examples = data.examples
        self.vocabulary = make_vocabulary(data.examples, data.tokenized, data.hints)
        self.features = self.encode(data)
        self.hints = data.hints.tensors(self.vocabulary)

    def encode(self, data: Data) -> torch.Tensor:
        return encode(data.tokenized, self.vocabulary)

    def plain(self, kind: type[torch.nn.Module]) -> torch.nn.Module:
        return fit(kind(len(self.vocabulary)), self.features, self.examples)

    def hinted(self, kind: type[torch.nn.Module]) -> Hinted:
        return fit(Hinted(kind(len(self.vocabulary)), *self.hints), self.features, self.examples)


def prepare(description: str | None) -> Data:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="the folder of types.jsonl, programs.jsonl and questions.jsonl")
    parser.add_argument("environment", type=Path, help="a conda environment made from environment.yml")
    parser.add_argument("--cache", type=Path, default=MODELS.parent / ".cache/model", help="keeps the recorded runs")
    arguments = parser.parse_args()
    for needed in (arguments.corpus / "types.jsonl", arguments.environment / "bin/bwrap"):
        if not needed.exists():
            parser.error(f"{needed} is missing")
    arguments.cache.mkdir(parents=True, exist_ok=True)
    # The corpus is full of invalid escapes, and parsing warns of each.
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    examples = make_examples(arguments.corpus, arguments.environment, arguments.cache)
    hints = Hints(json.loads(run_sandboxed(arguments.environment, "members.py")))
    return Data(examples, tokenize([vars(example) for example in examples]), hints)
