"""A vector for each utterance's words: by MiniLM, or the mean token state of another encoder such as BERT."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from madsa.backbone.hub import MINILM
from madsa.backbone.sentences import SentenceEncoder
from madsa.errors import ModelError

_MAX_TOKENS = 512


def text_encoder(name: str) -> Callable[[Sequence[str]], Tensor]:
    """`name` is a model on the hub, or a folder. The result gives [texts, width]."""
    if name == MINILM.name:
        return SentenceEncoder().embed
    from transformers import AutoModel, AutoTokenizer

    from madsa.backbone.pretrained import load_pretrained

    try:
        model = load_pretrained(AutoModel, name, trust_remote_code=False, use_safetensors=True).eval()
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: the text model could not be loaded ({type(error).__name__})") from None

    @torch.no_grad()
    def embed(text: str) -> Tensor:
        whole = text.encode(errors="ignore").decode()  # The tokenizer refuses half of a surrogate pair.
        tokens = tokenizer(whole, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt")
        return model(**tokens).last_hidden_state[0].mean(0)

    return lambda texts: torch.stack([embed(text) for text in texts])
