"""The speaker at run time: flan-t5 in int8 on CTranslate2."""

from collections.abc import Iterator, Sequence

import ctranslate2
import torch

from madsa.backbone.cache import converted
from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.text import speaker_prompt, speaker_target, tokenizer
from madsa.dialogue import Turn

_MAX_TOKENS = 48
_ALTERNATIVES = 4


class Speaker:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.vocabulary = frozenset(checkpoint.settings["vocabulary"].split())
        self._translator = ctranslate2.Translator(
            str(converted(checkpoint, "ctranslate2")), compute_type="auto", intra_threads=torch.get_num_threads()
        )

    def drafts(self, history: Sequence[Turn], emotion: str) -> Iterator[str]:
        """The likeliest reply and then, only if more are wanted, replies that open with other words."""
        source = tokenizer().encode(speaker_prompt(history)).tokens
        prefix = tokenizer().encode(speaker_target(emotion), add_special_tokens=False).tokens
        first = self._decode(source, prefix)
        yield from first
        others = self._decode(source, prefix, num_hypotheses=_ALTERNATIVES, return_alternatives=True)
        yield from (draft for draft in others if draft not in first)

    def _decode(self, source: list[str], prefix: list[str], **search: object) -> list[str]:
        (result,) = self._translator.translate_batch(
            [source], [prefix], beam_size=1, max_decoding_length=_MAX_TOKENS, disable_unk=True, **search
        )
        return [tokenizer().decoder.decode(tokens[len(prefix) :]).strip() for tokens in result.hypotheses]
