"""Scores the candidate models on the validation programs. Writes nothing to models/."""

import time

import numpy as np
import onnxruntime
import torch
from examples import Example
from fit import score
from huggingface_hub import hf_hub_download
from labels import LABELS
from network import TRANSFORMERS, Ensemble, Linear, Transformer
from prepare import Trainer, prepare
from tokenizers import Tokenizer

ENCODER, ENCODER_FILE = "Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx"
ENCODER_TOKENS = 128
PENALTIES = (1e-3, 1e-2, 1e-1)


def encoder_vectors(examples: list[Example]) -> torch.Tensor:
    """MiniLM reads the name, then the imports and the lines around each use. Its first and mean vectors are kept."""
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, ENCODER_FILE), options)
    vectors, began = [], time.process_time()
    for example in examples:
        lines = example.code.split("\n")
        near = [line for n, line in enumerate(lines) if "import" in line or example.name in "".join(lines[n : n + 2])]
        numbers = tokenizer.encode(" ; ".join([example.name, *example.seen, *near])).ids
        ids = np.array([[number for number in numbers if number][:ENCODER_TOKENS]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = session.run(None, inputs)[0][0]
        vectors.append(np.concatenate([states[1], states.mean(0)]))
    print(f"MiniLM takes {(time.process_time() - began) / len(examples) * 1000:.0f} ms a query, natively")
    return torch.from_numpy(np.stack(vectors))


def linear_head(vectors: torch.Tensor, examples: list[Example], penalty: float) -> torch.nn.Module:
    head = torch.nn.Linear(vectors.shape[1], len(LABELS))
    targets = torch.tensor([LABELS.index(example.label) for example in examples])
    optimiser = torch.optim.LBFGS(head.parameters(), max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        value = torch.nn.functional.cross_entropy(head(vectors), targets) + penalty * head.weight.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    return head


def main() -> None:
    data = prepare(__doc__)
    validation = data.where(lambda example: example.split == "validation" and example.source == "types")
    train = data.where(lambda example: example.split == "train")
    small = train.where(lambda example: example.source in ("types", "programs"))
    print(len(small.examples), "or", len(train.examples), "to train on;", len(validation.examples), "to score")

    def report(name: str, scores: torch.Tensor) -> None:
        print(name, score(scores, validation.examples), flush=True)

    vectors = encoder_vectors(small.examples + validation.examples)
    known, unseen = ((vectors - vectors.mean(0)) / vectors.std(0)).split(len(small.examples))
    for penalty in PENALTIES:
        report(f"small set: frozen MiniLM, penalty {penalty}", linear_head(known, small.examples, penalty)(unseen))
    trainer = Trainer(small)
    report("small set: linear", trainer.plain(Linear)(trainer.encode(validation)))

    trainer = Trainer(train)
    features = trainer.encode(validation)
    report("linear", trainer.plain(Linear)(features))
    linear, transformers = trainer.hinted(Linear), [trainer.hinted(Transformer) for _ in range(TRANSFORMERS)]
    report("linear with hints", linear(features))
    for transformer in transformers:
        report("transformer with hints", transformer(features))
    report("ensemble", Ensemble(linear, transformers)(features))


if __name__ == "__main__":
    main()
