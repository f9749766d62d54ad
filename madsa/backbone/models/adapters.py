"""The base models with LoRA adapters, for training and for merging. A running chat never imports this."""

import warnings
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from torch import Tensor, nn

from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.models.hub import BASES
from madsa.backbone.models.pretrained import load_pretrained
from madsa.errors import InputError

PREFIX = "adapter."


def adapted_t5(name: str, rank: int) -> Any:
    """The base of the reader, the speaker or the generator, with a fresh adapter. The reader has no decoder."""
    architecture = transformers.T5EncoderModel if name == "reader" else transformers.T5ForConditionalGeneration
    # On a CPU, eager attention trains faster than the fused kernel, and dropout costs more than it gives.
    model = load_pretrained(architecture, BASES[name].folder(), dropout_rate=0.0, attn_implementation="eager")
    for module in list(model.modules()):
        if hasattr(module, "act"):
            module.act = nn.GELU("tanh")  # The same function as T5's own, in one kernel.
    lora = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=["q", "v", "wi_0", "wo"])
    return get_peft_model(model, lora)


def adapted_mpnet(rank: int) -> Any:
    """The base of the matcher, with a fresh adapter."""
    no_dropout = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    model = load_pretrained(transformers.MPNetModel, BASES["matcher"].folder(), add_pooling_layer=False, **no_dropout)
    return get_peft_model(model, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=["q", "v", "dense"]))


def adapter_tensors(model: Any) -> dict[str, Tensor]:
    weights = get_peft_model_state_dict(model, save_embedding_layers=False)
    return {PREFIX + name: value for name, value in weights.items()}


def load_adapter(model: Any, checkpoint: Checkpoint) -> None:
    set_peft_model_state_dict(model, checkpoint.tensors(PREFIX))


def _trained(name: str, checkpoint: Checkpoint) -> Any:
    rank = checkpoint.settings["rank"]
    model = adapted_mpnet(rank) if name == "matcher" else adapted_t5(name, rank)
    load_adapter(model, checkpoint)
    return model


def merged(name: str, checkpoint: Checkpoint) -> Any:
    """A plain fp32 model with the checkpoint's adapter folded in."""
    model = _trained(name, checkpoint)
    with warnings.catch_warnings(action="ignore"):  # PEFT remarks that flan-t5's output layer is not tied.
        return model.merge_and_unload().eval()


def export(name: str, out: Path, weights: Path | None) -> None:
    if name not in ("reader", "speaker", "generator"):
        raise InputError("the model must be reader, speaker or generator")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out}: exists; name a new or empty folder")
    model = _trained(name, Checkpoint.find(weights or SHIPPED, name))
    # In place of this machine's folder, which the config and the model card would otherwise name.
    model.peft_config["default"].base_model_name_or_path = model.config.name_or_path = BASES[name].name
    model.base_model.model.name_or_path = BASES[name].name
    model.peft_config["default"].revision = BASES[name].commit
    model.save_pretrained(str(out), save_embedding_layers=False)


def freeze_in_bfloat16(model: nn.Module) -> None:
    """Store the frozen matrices as autocast uses them, which saves converting them at every step."""
    for module in model.modules():
        if isinstance(module, nn.Linear) and not module.weight.requires_grad:
            module.to(torch.bfloat16)
