"""Writes the files that the browser loads, and the reference that its tests compare against."""

import io
import json

import numpy as np
import onnx
import onnxruntime
import torch
from dataset import FEATURES_PER_TOKEN, TOKENS, encode, tokenize
from labels import MODELS
from onnx import helper, numpy_helper

WEIGHTS = MODELS / "types.onnx"
REFERENCE_QUERIES = [
    ("number += 1", "number", ["__add__"]),
    ("import pandas as pd\nprint('Sales by city:')\nprint(df.groupby('city')['sales'].sum())", "df", ["groupby"]),
    ("import numpy as np\nb2 = np.ones(3)\nprint('Sum:', np.add(b1[1:, 0], b2))", "b1", []),
    ("def shout(words):\n    return [w.upper() for w in words]\nprint(shout(firstNames))", "firstNames", []),
    ("from collections import Counter\nfor größe in tally:\n    print(f'🐍 {größe}')", "tally", ["__iter__"]),
]


def _quantise_tables(model: onnx.ModelProto, rows: int) -> None:
    """Stores each table as int8. ONNX Runtime folds Cast and Mul once, on loading, so every backend runs float32."""
    graph = model.graph
    for table in [tensor for tensor in graph.initializer if tensor.dims[:1] == [rows]]:
        name, values = table.name, numpy_helper.to_array(table)
        scale = np.maximum(np.abs(values).max(1, keepdims=True), 1e-8) / 127
        graph.initializer.remove(table)
        graph.initializer.append(numpy_helper.from_array(np.round(values / scale).astype(np.int8), f"{name}.int8"))
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Cast", [f"{name}.int8"], [f"{name}.float"], to=onnx.TensorProto.FLOAT))
        graph.node.insert(1, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))


def run_exported(features: torch.Tensor) -> torch.Tensor:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(WEIGHTS, options)
    return torch.from_numpy(session.run(None, {"features": features.numpy()})[0])


def export(network: torch.nn.Module, vocabulary: list[str]) -> None:
    traced = io.BytesIO()
    torch.onnx.export(
        network,
        (torch.ones(2, TOKENS, FEATURES_PER_TOKEN, dtype=torch.int32),),
        traced,
        input_names=["features"],
        output_names=["probabilities"],
        dynamic_axes={"features": {0: "queries"}, "probabilities": {0: "queries"}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(traced.getvalue())
    _quantise_tables(model, len(vocabulary))
    onnx.save(model, WEIGHTS)
    (MODELS / "vocabulary.txt").write_text("\n".join(vocabulary), encoding="utf-8")

    queries = [{"code": code, "name": name, "seen": seen} for code, name, seen in REFERENCE_QUERIES]
    tokenized = tokenize(queries)
    probabilities = run_exported(encode(tokenized, vocabulary)).double().round(decimals=5).tolist()
    rows = [
        json.dumps(query | {"tokens": tokens, "probabilities": row})
        for query, tokens, row in zip(queries, tokenized, probabilities, strict=True)
    ]
    (MODELS / "reference.json").write_text("[\n" + ",\n".join(rows) + "\n]\n")
