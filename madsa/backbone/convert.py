"""Merge an adapter into T5 and quantise it for its runtime. Run as a process of its own, to give the memory back."""

import logging
import sys
import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from madsa.backbone.adapters import merged_t5
from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.hub import T5


class _TokenStates(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: Tensor) -> Tensor:
        return self.encoder(input_ids=ids).last_hidden_state


def to_onnx(checkpoint: Checkpoint, out: Path) -> None:
    import onnx
    from onnxruntime.quantization import QuantType, quantize_dynamic

    full = out / "fp32.onnx"
    torch.onnx.export(
        _TokenStates(merged_t5(checkpoint, decoder=False)).eval(),
        (torch.ones(1, 9, dtype=torch.long),),
        full,
        input_names=["ids"],
        output_names=["states"],
        dynamic_axes={"ids": {1: "tokens"}, "states": {1: "tokens"}},
        opset_version=20,
        dynamo=False,
    )
    graph = onnx.load(full)
    full.unlink()
    quantize_dynamic(
        graph,
        out / "model.onnx",
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        weight_type=QuantType.QInt8,
        # Seven-bit weights cannot overflow on processors without VNNI, so every laptop reads alike.
        reduce_range=True,
        # The inputs of `wo` have outliers that int8 cannot hold.
        nodes_to_exclude=[node.name for node in graph.graph.node if "/wo/" in node.name],
    )


def to_ctranslate2(checkpoint: Checkpoint, out: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    class Merged(TransformersConverter):
        def load_model(self, *args: Any, **kwargs: Any) -> Any:
            model = merged_t5(checkpoint, decoder=True)
            model.config.tie_word_embeddings = False  # flan-t5 has an output matrix of its own, and no scaling.
            return model

    Merged(str(T5.folder())).convert(str(out), quantization="int8", force=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    runtime, source, target = sys.argv[1:]
    {"onnx": to_onnx, "ctranslate2": to_ctranslate2}[runtime](Checkpoint.open(Path(source)), Path(target))
