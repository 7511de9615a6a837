"""Converts the reranker's published weights to 8-bit ONNX: `python THIS WEIGHTS TARGET`.

The graph is a six-layer BERT classifier, written with ONNX Runtime's fused operators.
"""

import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

LAYERS, HEADS = 6, 12
_RUNTIME = "com.microsoft"
# Processors without VNNI overflow when they multiply by weights that use all eight bits.
_LARGEST_WEIGHT = 63


class _Graph:
    def __init__(self, weights: dict[str, Any]) -> None:
        self._weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def classify(self) -> str:
        words = self._weights["bert.embeddings.word_embeddings.weight"]
        scales = abs(words).max(axis=1, keepdims=True) / 127
        rounded = self._node("Gather", np.rint(words / scales).astype(np.int8), "ids")
        as_floats = self._node("Cast", rounded, to=TensorProto.FLOAT)
        tokens = self._node("Mul", as_floats, self._node("Gather", scales, "ids"))
        placed = self._node("Add", tokens, self._look_up("position", "positions"))
        tokens = self._normalize(placed, self._look_up("token_type", "segments"), "bert.embeddings")
        for layer in range(LAYERS):
            # The classifier reads only the first token, so the last layer computes no other.
            last = layer == LAYERS - 1
            wanted = self._node("Gather", tokens, np.array([0]), axis=1) if last else tokens
            tokens = self._layer(wanted, tokens, f"bert.encoder.layer.{layer}")
        pooled = self._node("Tanh", self._dense(tokens, "bert.pooler.dense"))
        return self._dense(pooled, "classifier")

    def _layer(self, wanted: str, tokens: str, name: str) -> str:
        sources = {"query": wanted, "key": tokens, "value": tokens}
        inputs = [self._dense(x, f"{name}.attention.self.{part}") for part, x in sources.items()]
        heads = self._node("MultiHeadAttention", *inputs, num_heads=HEADS)
        mixed = self._dense(heads, f"{name}.attention.output.dense")
        attended = self._normalize(mixed, wanted, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(attended, f"{name}.intermediate.dense"))
        narrow = self._dense(wide, f"{name}.output.dense")
        return self._normalize(narrow, attended, f"{name}.output")

    def _look_up(self, table: str, rows: str) -> str:
        values = self._weights[f"bert.embeddings.{table}_embeddings.weight"]
        return self._node("Gather", values, rows)

    def _dense(self, tokens: str, name: str) -> str:
        matrix, bias = self._weights[f"{name}.weight"].T, self._weights[f"{name}.bias"]
        scales = abs(matrix).max(axis=0) / _LARGEST_WEIGHT
        rounded = np.rint(matrix / scales).astype(np.int8)
        return self._node("DynamicQuantizeMatMul", tokens, rounded, scales, "", bias)

    def _normalize(self, tokens: str, added: str, name: str) -> str:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._node("SkipLayerNormalization", tokens, added, scale, bias, epsilon=1e-12)

    def _node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output, domain = f"node{len(self.nodes)}", "" if onnx.defs.has(operator) else _RUNTIME
        self.nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, values: Any) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant{len(self.constants)}"))
        return self.constants[-1].name


def convert(published: Path, target: Path) -> None:
    graph = _Graph(load_file(published))
    output = helper.make_tensor_value_info(graph.classify(), TensorProto.FLOAT, None)
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
        for name in ("ids", "positions", "segments")
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "reranker", inputs, [output], graph.constants),
        ir_version=9,
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
    )
    partial = target.with_suffix(f".{os.getpid()}.part")
    partial.write_bytes(model.SerializeToString())
    partial.replace(target)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
