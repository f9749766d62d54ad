"""Each model with its adapter merged, cut into the pieces that a runtime calls. A running chat never imports this."""

from typing import Any

import transformers
from torch import nn

from madsa.backbone.models.adapters import merged
from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.models.hub import MINILM
from madsa.backbone.models.pretrained import load_pretrained
from madsa.backbone.runtime.modules import DecoderStep, Memory, SentenceVector, TokenStates


class Pieces(nn.Module):
    def __init__(self, embeddings: nn.Embedding, encoder: nn.Module, decoder: Any = None) -> None:
        super().__init__()
        self.embeddings, self.encoder, self.decoder = embeddings, encoder, decoder
        self.eval()


def pieces_of(name: str, checkpoint: Checkpoint | None) -> Pieces:
    """MiniLM is the model with no checkpoint."""
    if checkpoint is None:
        model = load_pretrained(
            transformers.BertModel, MINILM.folder(), add_pooling_layer=False, attn_implementation="eager"
        )
        return Pieces(model.get_input_embeddings(), SentenceVector(model))
    model = merged(name, checkpoint)
    if name == "matcher":
        return Pieces(model.get_input_embeddings(), TokenStates(model))
    if name == "reader":
        return Pieces(model.shared, TokenStates(model.encoder))
    if name == "generator":  # It can write only the tokens that it was trained to.
        rows = [int(token) for token in checkpoint.settings["tokens"].split()]
        model.lm_head.weight = nn.Parameter(model.lm_head.weight[rows])
    return Pieces(model.shared, Memory(model), DecoderStep(model))
