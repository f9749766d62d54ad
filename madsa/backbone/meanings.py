"""The matcher's encoder, MPNet: one vector for what a message says."""

from dataclasses import dataclass
from functools import cache

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.models.hub import MPNET
from madsa.backbone.runtime.loading import load_runtime
from madsa.backbone.text import normalise, shorten

WIDTH = 768
_SHORT_WORDS, _MOST_WORDS, _EARLIER_WORDS = 16, 70, 14
_MOST_TOKENS, _EARLIER_TOKENS = 112, 48


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    own: int  # How many of them are the message's. The rest came before it, and are attended to but not pooled.


@cache
def _tokenizer() -> Tokenizer:
    loaded = Tokenizer.from_file(str(MPNET.file("tokenizer.json")))
    loaded.no_padding()
    loaded.enable_truncation(_MOST_TOKENS)
    loaded.encode_special_tokens = True
    return loaded


def tokens_of(text: str, question: str = "", previous: str = "") -> Tokens:
    """Only a short message is shown with the question and the message before it. A long one says what it is about."""
    own = _ids(shorten(text, _MOST_WORDS))
    earlier = [each for each in (question, previous) if each and len(text.split()) <= _SHORT_WORDS]
    after = [token for each in earlier for token in _ids(shorten(each, _EARLIER_WORDS))[1:]]
    return Tokens(own + after[:_EARLIER_TOKENS], len(own))


def _ids(text: str) -> list[int]:
    return _tokenizer().encode(normalise(text)[0]).ids


def pool(states: Tensor, own: Tensor) -> Tensor:
    """[messages, tokens, width] -> a unit vector for each."""
    is_own = torch.arange(states.shape[1], device=states.device) < own[:, None]
    return nn.functional.normalize((states.float() * is_own[..., None]).sum(1))


class MeaningEncoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._runtime = load_runtime("matcher", checkpoint)

    def embed(self, text: str, question: str = "", previous: str = "") -> Tensor:
        tokens = tokens_of(text, question, previous)
        return pool(torch.from_numpy(self._runtime.encode([tokens.ids])), torch.tensor([tokens.own]))[0]
