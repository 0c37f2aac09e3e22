"""Turns examples into tensors, through the tokenizer that the browser uses."""

import json
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from examples import Example
from hints import Hints

#: As in src/predict/features.ts.
TOKENS, FEATURES_PER_TOKEN, SEEN_TOKEN = 16, 48, 1
#: Two programs of the corpus, or four from elsewhere.
MIN_SUPPORT = 4

Tokens = list[list[str]]


def tokenize(queries: Sequence[dict[str, object]]) -> list[Tokens]:
    lines = "".join(json.dumps({key: query[key] for key in ("code", "name", "seen")}) + "\n" for query in queries)
    script = Path(__file__).with_name("tokenize.mjs")
    done = subprocess.run(["node", script], input=lines, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def make_vocabulary(examples: Sequence[Example], tokenized: Sequence[Tokens], hints: Hints) -> list[str]:
    """The features that several programs share, and the hints. Number 0 is padding."""
    by_program: dict[str, set[str]] = {}
    for example, tokens in zip(examples, tokenized, strict=True):
        by_program.setdefault(example.program, set()).update(*tokens)
    support: Counter[str] = Counter()
    for program, features in by_program.items():
        support.update(dict.fromkeys(features, 2 if program.startswith("programs/") else 1))
    shared = {feature for feature, count in support.items() if count >= MIN_SUPPORT}
    return ["", *sorted(shared | hints.extra_features(support))]


def encode(tokenized: Sequence[Tokens], vocabulary: list[str]) -> torch.Tensor:
    numbers = {feature: number for number, feature in enumerate(vocabulary)}
    encoded = np.zeros((len(tokenized), TOKENS, FEATURES_PER_TOKEN), np.int32)
    for row, tokens in zip(encoded, tokenized, strict=True):
        for slot, token in zip(row, tokens, strict=False):
            known = [numbers[feature] for feature in token if feature in numbers]
            slot[: len(known)] = known
    return torch.from_numpy(encoded)
