"""Turns a BERT, RoBERTa or DeBERTa model's weights into a small ONNX graph, with no need for PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, external_data_helper, helper, numpy_helper
from safetensors import safe_open

from reno_memos.errors import RenoError
from reno_memos.models.converted import MOST_TOKENS, WEIGHTS_FILE, Files, word_row
from reno_memos.paths import write_whole

# Seven bits, since eight overflow on processors without the newest vector instructions.
LARGEST_WEIGHT = 63
# In bytes. The smallest constant that is kept beside the graph, and the step at which each starts there.
PAGE = 4096
_MICROSOFT = "com.microsoft"


def _as_bytes(matrix: Any, largest: int) -> tuple[Any, Any]:
    """Return a matrix as one signed byte a weight, with a scale for each row. It spoils the one given."""
    scales = np.maximum(np.maximum(matrix.max(axis=1), -matrix.min(axis=1)), 1e-9) / np.float32(largest)
    # In place, since a copy of a table of words takes hundreds of megabytes.
    matrix /= scales[:, None]
    return matrix.round(out=matrix).astype(np.int8), scales


class _Bert:
    """Scores a pair of texts. The other families differ from it in a few steps."""

    family = "bert"

    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self.weights, self.config = weights, config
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

    def product(self, value: str, name: str, *bias: Any) -> str:
        matrix, scales = _as_bytes(self.tensor(f"{name}.weight"), LARGEST_WEIGHT)
        given = map(self.constant, (matrix.T, scales, np.zeros(len(scales), np.int8), *bias))
        return self.add("DynamicQuantizeMatMul", value, *given, domain=_MICROSOFT)

    def linear(self, value: str, name: str) -> str:
        return self.product(value, name, self.tensor(f"{name}.bias"))

    def levelled_linear(self, value: str, name: str) -> str:
        """Scale each token alone, since a few have values so large that the rest would round to nothing."""
        peaks = self.add("ReduceMax", self.add("Abs", value), axes=[-1])
        product = self.add("Mul", self.product(self.add("Div", value, peaks), name), peaks)
        return self.add("Add", product, self.constant(self.tensor(f"{name}.bias")))

    def exact_linear(self, value: str, name: str) -> str:
        product = self.add("MatMul", value, self.constant(self.tensor(f"{name}.weight").T))
        return self.add("Add", product, self.constant(self.tensor(f"{name}.bias")))

    def normalised(self, value: str, name: str) -> str:
        given = (self.constant(self.tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return self.add("LayerNormalization", value, *given, epsilon=self.config["layer_norm_eps"])

    def placed(self, words: str, name: str, first: int = 0) -> str:
        """Return the words' vectors with those of their places, and of which text each is in."""
        places = self.tensor(f"{name}.position_embeddings.weight")[first : first + MOST_TOKENS]
        parts = self.tensor(f"{name}.token_type_embeddings.weight")[[0, -1]]
        where = self.add("Gather", self.constant(places), "positions")
        which = self.add("Gather", self.constant(parts), "parts")
        return self.add("Add", words, self.add("Add", where, which))

    def word_table(self) -> Any:
        table, scales = _as_bytes(self.tensor(f"{self.family}.embeddings.word_embeddings.weight"), 127)
        return np.rec.fromarrays([scales, table], dtype=word_row(self.config))

    def attention(self, value: str, name: str) -> str:
        parts = (self.linear(value, f"{name}.{part}") for part in ("query", "key", "value"))
        heads = self.config["num_attention_heads"]
        return self.add("MultiHeadAttention", *parts, domain=_MICROSOFT, num_heads=heads)

    def layer(self, value: str, name: str) -> str:
        output = f"{name}.attention.output"
        attended = self.linear(self.attention(value, f"{name}.attention.self"), f"{output}.dense")
        value = self.normalised(self.add("Add", value, attended), output)
        inner = self.add("Gelu", self.linear(value, f"{name}.intermediate.dense"), domain=_MICROSOFT)
        outer = self.levelled_linear(inner, f"{name}.output.dense")
        return self.normalised(self.add("Add", value, outer), f"{name}.output")

    def opening(self, value: str) -> str:
        return self.add("Gather", value, self.constant(np.int64(0)), axis=1)

    def head(self, value: str) -> str:
        pooled = self.add("Tanh", self.exact_linear(self.opening(value), "bert.pooler.dense"))
        return self.exact_linear(pooled, "classifier")

    def scores(self) -> str:
        name = f"{self.family}.embeddings"
        value = self.normalised(self.placed("words", name), name)
        for number in range(self.config["num_hidden_layers"]):
            value = self.layer(value, f"{self.family}.encoder.layer.{number}")
        return self.head(value)


class _Roberta(_Bert):
    """Scores each token as the start and as the end of an answer."""

    family = "roberta"

    def placed(self, words: str, name: str, first: int = 0) -> str:
        return super().placed(words, name, self.config["pad_token_id"] + 1)

    def head(self, value: str) -> str:
        return self.exact_linear(value, "qa_outputs")


class _Deberta(_Bert):
    """Scores a pair of texts. It knows how far apart two tokens are, and not where either stands."""

    family = "deberta"

    def placed(self, words: str, name: str, first: int = 0) -> str:
        """Return the words as they are, after noting the distances in this pair."""
        positions = self.add("Reshape", "positions", self.constant([-1]))
        length = self.add("Shape", positions)
        most = self.constant([MOST_TOKENS])
        # Only the distances that a pair of this length has are looked up, to save time.
        self.window = self.add("Sub", most, length), self.add("Add", most, length), self.constant([2])
        apart = self.add("Sub", self.add("Transpose", "positions"), "positions")
        heads = self.constant([self.config["num_attention_heads"], 1, 1])
        self.apart = self.add("Expand", self.add("Add", length, apart), heads)
        self.apart_back = self.add("Expand", self.add("Sub", length, apart), heads)
        return words

    def distance_vectors(self) -> Any:
        """Return a vector for each distance from minus to plus the most tokens. Far ones share theirs."""
        distances = np.arange(-MOST_TOKENS, MOST_TOKENS)
        half = self.config["position_buckets"] // 2
        sizes, farthest = np.abs(distances), self.config["max_position_embeddings"] - 1
        far = half + np.ceil(np.log(np.maximum(sizes, half) / half) / np.log(farthest / half) * (half - 1))
        buckets = np.where(sizes <= half, distances, np.sign(distances) * far).astype(int) + 2 * half
        name = "deberta.encoder"
        vectors = self.tensor(f"{name}.rel_embeddings.weight")[buckets.clip(0, 4 * half - 1)]
        centred = vectors - vectors.mean(axis=1, keepdims=True)
        unit = centred / np.sqrt(centred.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        return unit * self.tensor(f"{name}.LayerNorm.weight") + self.tensor(f"{name}.LayerNorm.bias")

    def by_distance(self, value: str, name: str, apart: str, scale: float) -> str:
        """Return, for each head, how well each token matches its distance from each other token."""
        heads = self.config["num_attention_heads"]
        vectors = self.distance_vectors() @ self.tensor(f"{name}.weight").T + self.tensor(f"{name}.bias")
        table = (scale * vectors).reshape(len(vectors), heads, -1).transpose(1, 2, 0)
        split = self.add("Reshape", value, self.constant([-1, heads, table.shape[1]]))
        tokens = self.add("Transpose", split, perm=[1, 0, 2])
        matches = self.add("MatMul", tokens, self.add("Slice", self.constant(table), *self.window))
        return self.add("GatherElements", matches, apart, axis=2)

    def attention(self, value: str, name: str) -> str:
        query, key, content = (self.linear(value, f"{name}.{one}_proj") for one in ("query", "key", "value"))
        heads = self.config["num_attention_heads"]
        scale = (3 * self.config["hidden_size"] / heads) ** -0.5
        forward = self.by_distance(query, f"{name}.key_proj", self.apart, scale)
        back = self.by_distance(key, f"{name}.query_proj", self.apart_back, scale)
        both = self.add("Add", forward, self.add("Transpose", back, perm=[0, 2, 1]))
        given = query, key, content, "", "", self.add("Unsqueeze", both, self.constant([0]))
        return self.add("MultiHeadAttention", *given, domain=_MICROSOFT, num_heads=heads, scale=scale)

    def head(self, value: str) -> str:
        pooled = self.add("Gelu", self.exact_linear(self.opening(value), "pooler.dense"), domain=_MICROSOFT)
        return self.exact_linear(pooled, "classifier")


_ARCHITECTURES = {
    "BertForSequenceClassification": _Bert,
    "RobertaForQuestionAnswering": _Roberta,
    "DebertaV2ForSequenceClassification": _Deberta,
}


def _set_apart(constants: list[Any], file: Path) -> None:
    """Move the large constants to a file. The runtime then maps it, and needs a third less memory."""
    content = bytearray()
    for constant in (one for one in constants if len(one.raw_data) >= PAGE):
        external_data_helper.set_external_data(constant, file.name, len(content), len(constant.raw_data))
        content += constant.raw_data
        content += bytes(-len(content) % PAGE)
        constant.ClearField("raw_data")
    write_whole(file, bytes(content))


def write_graph(files: Files, architecture: str) -> None:
    config = files.config
    if architecture not in config.get("architectures", ()):
        raise RenoError(f"it is not a {architecture} model")
    with safe_open(files.folder / WEIGHTS_FILE, "np") as weights:
        graph = _ARCHITECTURES[architecture](weights, config)
        write_whole(files.words, graph.word_table().tobytes())
        scores = graph.scores()
    _set_apart(graph.constants, files.weights)
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, [1, "n", config["hidden_size"]]),
        *(
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"])
            for name in ("positions", "parts")
        ),
    ]
    outputs = [helper.make_tensor_value_info(scores, TensorProto.FLOAT, None)]
    model = helper.make_model(
        helper.make_graph(graph.nodes, architecture, inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)],
        ir_version=8,
    )
    write_whole(files.graph, model.SerializeToString())
