"""The pretrained base models, pinned by commit and fetched once from the Hugging Face hub."""

import sys
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from madsa.errors import ModelError


@dataclass(frozen=True)
class BaseModel:
    name: str
    commit: str
    files: tuple[str, ...]

    def file(self, name: str) -> Path:
        """One of the model's files. The network is used only if it is not in the hub's cache."""
        cached = try_to_load_from_cache(self.name, name, revision=self.commit)
        if isinstance(cached, str):
            return Path(cached)
        if name.endswith(".safetensors"):
            print(f"Downloading {self.name} (once)", file=sys.stderr)
        try:
            return Path(hf_hub_download(self.name, name, revision=self.commit))
        except Exception as error:  # The hub raises its own errors, its HTTP client's and the disk's.
            raise ModelError(
                f"{self.name} is not on this machine and could not be downloaded ({type(error).__name__}); "
                "the first start needs huggingface.co and 3 GB of disk"
            ) from None

    def folder(self) -> Path:
        """The folder that holds all of the model's files."""
        return [self.file(name) for name in self.files][0].parent


_COMMON = ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "model.safetensors")
T5 = BaseModel("google/flan-t5-base", "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2", (*_COMMON, "spiece.model"))
T5_SMALL = BaseModel("google/flan-t5-small", "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab", T5.files)
MINILM = BaseModel(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (*_COMMON, "vocab.txt", "modules.json", "sentence_bert_config.json", "1_Pooling/config.json"),
)
BASES = {"reader": T5, "speaker": T5, "generator": T5_SMALL, "minilm": MINILM}  # The T5s share one tokenizer.
