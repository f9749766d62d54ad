"""The sentence encoder, MiniLM, behind induction and the session graph."""

from collections.abc import Sequence

import transformers
from sentence_transformers import SentenceTransformer
from torch import Tensor

from madsa.backbone.hub import MINILM

WIDTH = 384


class SentenceEncoder:
    def __init__(self) -> None:
        folder = MINILM.folder()  # First, since the next line would hide the download's progress too.
        transformers.logging.disable_progress_bar()
        self._model = SentenceTransformer(str(folder), device="cpu", local_files_only=True)

    def embed(self, texts: Sequence[str]) -> Tensor:
        """Unit vectors, [texts, WIDTH]."""
        # Half of a surrogate pair, as a cut-off emoji leaves in JSON, is not text that the tokenizer accepts.
        whole = [text.encode(errors="ignore").decode() for text in texts]
        vectors = self._model.encode(whole, convert_to_tensor=True, normalize_embeddings=True, show_progress_bar=False)
        return vectors.clone()
