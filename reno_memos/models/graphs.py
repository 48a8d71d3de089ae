"""Turns a BERT or RoBERTa model's weights into a small ONNX file, with no need for PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from reno_memos.errors import RenoError

# Seven bits, since eight overflow on processors without the newest vector instructions.
LARGEST_WEIGHT = 63
_MICROSOFT = "com.microsoft"


class _Graph:
    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self.weights, self.config = weights, config
        self.family = config["model_type"]
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, value: Any) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def add(self, operation: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operation, list(inputs), [output], **attributes))
        return output

    def tensor(self, name: str) -> Any:
        return self.weights.get_tensor(name).astype(np.float32)

    def as_bytes(self, name: str, largest: int) -> tuple[Any, Any]:
        """Return a matrix as one signed byte a weight, with a scale for each row."""
        matrix = self.tensor(name)
        scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9) / np.float32(largest)
        return (matrix / scales[:, None]).round().astype(np.int8), scales

    def linear(self, value: str, name: str) -> str:
        matrix, scales = self.as_bytes(f"{name}.weight", LARGEST_WEIGHT)
        given = map(
            self.constant, (matrix.T, scales, np.zeros(len(scales), np.int8), self.tensor(f"{name}.bias"))
        )
        return self.add("DynamicQuantizeMatMul", value, *given, domain=_MICROSOFT)

    def normalised(self, value: str, added: str, name: str) -> str:
        given = (self.constant(self.tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        total = self.add("Add", value, added)
        return self.add("LayerNormalization", total, *given, epsilon=self.config["layer_norm_eps"])

    def embeddings(self) -> str:
        name = f"{self.family}.embeddings"
        table, scales = self.as_bytes(f"{name}.word_embeddings.weight", 127)
        rows = self.add("Cast", self.add("Gather", self.constant(table), "ids"), to=TensorProto.FLOAT)
        words = self.add("Mul", rows, self.add("Gather", self.constant(scales[:, None]), "ids"))
        # RoBERTa's positions start after the padding token's, and it marks both texts of a pair alike.
        first = self.config["pad_token_id"] + 1 if self.family == "roberta" else 0
        places = self.constant(self.tensor(f"{name}.position_embeddings.weight")[first:])
        parts = self.constant(self.tensor(f"{name}.token_type_embeddings.weight")[[0, -1]])
        added = self.add("Add", self.add("Gather", places, "positions"), self.add("Gather", parts, "parts"))
        return self.normalised(words, added, name)

    def exact_linear(self, value: str, name: str) -> str:
        product = self.add("MatMul", value, self.constant(self.tensor(f"{name}.weight").T))
        return self.add("Add", product, self.constant(self.tensor(f"{name}.bias")))

    def head(self, value: str) -> str:
        """Return each token's scores as the start and the end of the answer, or one score for the pair."""
        if self.family == "roberta":
            return self.exact_linear(value, "qa_outputs")
        opening = self.add("Gather", value, self.constant(np.int64(0)), axis=1)
        return self.exact_linear(
            self.add("Tanh", self.exact_linear(opening, "bert.pooler.dense")), "classifier"
        )

    def layer(self, value: str, name: str) -> str:
        parts = (self.linear(value, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        heads = self.config["num_attention_heads"]
        attended = self.add("MultiHeadAttention", *parts, domain=_MICROSOFT, num_heads=heads)
        output = f"{name}.attention.output"
        value = self.normalised(value, self.linear(attended, f"{output}.dense"), output)
        inner = self.add("Gelu", self.linear(value, f"{name}.intermediate.dense"), domain=_MICROSOFT)
        return self.normalised(value, self.linear(inner, f"{name}.output.dense"), f"{name}.output")


def graph_of(folder: Path, architecture: str) -> bytes:
    config = json.loads((folder / "config.json").read_bytes())
    if architecture not in config.get("architectures", ()):
        raise RenoError(f"it is not a {architecture} model")
    with safe_open(folder / "model.safetensors", "np") as weights:
        graph = _Graph(weights, config)
        value = graph.embeddings()
        for number in range(config["num_hidden_layers"]):
            value = graph.layer(value, f"{graph.family}.encoder.layer.{number}")
        scores = graph.head(value)
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"])
        for name in ("ids", "positions", "parts")
    ]
    outputs = [helper.make_tensor_value_info(scores, TensorProto.FLOAT, None)]
    model = helper.make_model(
        helper.make_graph(graph.nodes, architecture, inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())
