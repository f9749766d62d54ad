"""Merge an adapter into T5, and quantise it for ONNX Runtime. Runs as its own process, to give the memory back."""

import logging
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

from madsa.backbone.adapters import merged_t5
from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.graphs import DecoderStep, Memory, TokenStates

Axes = Mapping[str, Mapping[int, str]]


@torch.no_grad()
def convert(name: str, checkpoint: Checkpoint, out: Path) -> None:
    model = merged_t5(name, checkpoint)
    # The table stays on disk and is mapped, since a conversation touches few of its rows.
    np.save(out / "embeddings.npy", model.shared.weight.numpy())
    embedded = model.shared.weight[None, :9]
    prompt = {"embedded": {0: "prompts", 1: "tokens"}}
    if name == "reader":
        _export(TokenStates(model), (embedded,), prompt, {"states": prompt["embedded"]}, out / "encoder.onnx")
        return
    if name == "generator":  # It can write only the tokens that it was trained to.
        rows = [int(token) for token in checkpoint.settings["tokens"].split()]
        model.lm_head.weight = nn.Parameter(model.lm_head.weight[rows])
    slots = range(2 * model.config.num_decoder_layers)
    memory = {f"memory{slot}": {0: "prompts", 2 if slot % 2 else 3: "prompt"} for slot in slots}
    _export(Memory(model), (embedded,), prompt, memory, out / "encoder.onnx")
    cache = [torch.zeros(2, model.config.num_heads, 3, model.config.d_kv) for _ in slots]
    _export(
        DecoderStep(model),
        (embedded[:, :4].repeat(2, 1, 1), Memory(model)(embedded), cache),
        {"embedded": {0: "batch", 1: "new"}, **memory, **{f"cache{slot}": {0: "batch", 2: "past"} for slot in slots}},
        {"logits": {0: "batch"}, **{f"longer{slot}": {0: "batch", 2: "all"} for slot in slots}},
        out / "decoder.onnx",
    )


def _export(module: nn.Module, example: tuple[Any, ...], inputs: Axes, outputs: Axes, path: Path) -> None:
    torch.onnx.export(
        module.eval(),
        example,
        path,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes={**inputs, **outputs},
        opset_version=20,
        dynamo=False,
    )
    graph = onnx.load(path)
    quantize_dynamic(
        graph,
        path,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        weight_type=QuantType.QInt8,
        # Seven-bit weights cannot overflow on processors without VNNI, so every laptop reads alike.
        reduce_range=True,
        # The inputs of `wo` have outliers that int8 cannot hold.
        nodes_to_exclude=[node.name for node in graph.graph.node if "/wo" in node.name],
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    model_name, source, target = sys.argv[1:]
    convert(model_name, Checkpoint.open(Path(source)), Path(target))
