"""Export a model for ONNX Runtime, in int8 if it has an adapter. Runs as its own process, to give the memory back."""

import logging
import shutil
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from torch import nn

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.runtime.pieces import pieces_of

Axes = Mapping[str, Mapping[int, str]]
_WITH_OUTLIERS = {"matcher": "/"}  # In the names of the products whose inputs have them. In a T5 only `wo` does.


@torch.no_grad()
def convert(name: str, checkpoint: Checkpoint | None, out: Path) -> None:
    model = pieces_of(name, checkpoint)
    # The table stays on disk and is mapped, since a conversation touches few of its rows.
    np.save(out / "embeddings.npy", model.embeddings.weight.numpy())
    embedded = model.embeddings.weight[None, :9]
    prompt = {"embedded": {0: "prompts", 1: "tokens"}}
    if model.decoder is None:
        axes = {0: "prompts"} if name == "minilm" else prompt["embedded"]
        _export(model.encoder, (embedded,), prompt, {"states": axes}, out / "encoder.onnx")
    else:
        example = model.encoder(embedded)
        slots = range(len(example))
        memory = {f"memory{slot}": {0: "prompts", 2 if slot % 2 else 3: "prompt"} for slot in slots}
        cache = {f"cache{slot}": {0: "batch", 2: "past"} for slot in slots}
        _export(model.encoder, (embedded,), prompt, memory, out / "encoder.onnx")
        _export(
            model.decoder,
            (embedded[:, :4].repeat(2, 1, 1), example, [example[1][:, :, :3].repeat(2, 1, 1, 1) for _ in slots]),
            {"embedded": {0: "batch", 1: "new"}, **memory, **cache},
            {"logits": {0: "batch", 1: "new"}, **{f"longer{slot}": {0: "batch", 2: "all"} for slot in slots}},
            out / "decoder.onnx",
        )
    del model  # Quantising needs as much memory again.
    if checkpoint:
        for graph in sorted(out.glob("*.onnx")):
            _quantise(graph, _WITH_OUTLIERS.get(name, "/wo"))


def _export(module: nn.Module, example: tuple[Any, ...], inputs: Axes, outputs: Axes, path: Path) -> None:
    torch.onnx.export(
        module,
        example,
        path,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes={**inputs, **outputs},
        opset_version=20,
        dynamo=False,
    )


def _quantise(path: Path, with_outliers: str) -> None:
    """One scale for a whole input is fastest. An input with outliers needs one for each block of it."""
    graph = onnx.load(path)
    products = [node.name for node in graph.graph.node if node.op_type == "MatMul"]
    plain = [name for name in products if with_outliers not in name]
    in_blocks = MatMulNBitsQuantizer(graph, bits=8, is_symmetric=True, accuracy_level=4, nodes_to_exclude=plain)
    in_blocks.process()
    quantize_dynamic(
        in_blocks.model.model,
        path,
        use_external_data_format=True,  # Loading weights that are inside the graph leaves 0.1 GB more in use.
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        weight_type=QuantType.QInt8,
        # Seven-bit weights cannot overflow on processors without VNNI, so every laptop reads alike.
        reduce_range=True,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},  # ONNX cannot infer the type after a block's.
    )
    shutil.copymode(path, f"{path}.data")  # ONNX makes it private, and a cache may be built by another user.


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    model_name, source, target = sys.argv[1:]
    convert(model_name, None if model_name == "minilm" else Checkpoint.open(Path(source)), Path(target))
