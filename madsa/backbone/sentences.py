"""The sentence encoder, MiniLM, behind induction and the session graph."""

from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor

from madsa.backbone.hub import MINILM
from madsa.backbone.runtime import load_runtime, same_length_batches

WIDTH = 384
_MAX_TOKENS = 256


class SentenceEncoder:
    """It gives what `sentence-transformers` gives. `device` is as for `load_runtime`."""

    def __init__(self, device: str | None = None) -> None:
        self._runtime = load_runtime("minilm", None, device)
        self._tokenizer = Tokenizer.from_file(str(MINILM.file("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> Tensor:
        """Unit vectors, [texts, WIDTH]."""
        # Half of a surrogate pair, as a cut-off emoji leaves in JSON, is not text that the tokenizer accepts.
        rows = [self._tokenizer.encode(text.encode(errors="ignore").decode()).ids for text in texts]
        vectors = torch.empty(len(rows), WIDTH)
        for batch in same_length_batches(rows):
            vectors[batch] = torch.from_numpy(self._runtime.encode([rows[index] for index in batch]))
        return vectors
