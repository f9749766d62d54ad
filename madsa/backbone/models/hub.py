"""The pretrained base models, pinned by commit and fetched once from the Hugging Face hub."""

import hashlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from madsa.errors import ModelError


@dataclass(frozen=True)
class BaseModel:
    """`digest` is the SHA-256 of its weights."""

    name: str
    commit: str
    files: tuple[str, ...]
    digest: str | None = None

    def file(self, name: str) -> Path:
        """One of the model's files. The network is used only if it is not on this machine."""
        own = self._own_folder()
        if own and (own / name).exists():
            return own / name
        if not own and isinstance(cached := try_to_load_from_cache(self.name, name, revision=self.commit), str):
            return Path(cached)
        if name.endswith(".safetensors"):
            print(f"Downloading {self.name} (once)", file=sys.stderr)
        try:
            return Path(hf_hub_download(self.name, name, revision=self.commit, local_dir=own))
        except Exception as error:  # The hub raises its own errors, its HTTP client's and the disk's.
            missing = f"{own / name} is missing" if own else f"{self.name} is not on this machine"
            raise ModelError(
                f"{missing} and could not be downloaded ({type(error).__name__}); "
                "the first start needs huggingface.co and 3 GB of disk, or the models in MADSA_MODELS"
            ) from None

    def folder(self) -> Path:
        """The folder that holds all of the model's files."""
        folder = [self.file(name) for name in self.files][0].parent
        if self.digest and self._own_folder():  # It may have been filled by hand.
            with (folder / "model.safetensors").open("rb") as weights:
                if hashlib.file_digest(weights, "sha256").hexdigest() != self.digest:
                    raise ModelError(f"{weights.name}: is damaged, or is not {self.name} at commit {self.commit}")
        return folder

    def _own_folder(self) -> Path | None:
        """MADSA_MODELS takes the place of the hub's cache. It holds plain files, so it can be copied."""
        models = os.environ.get("MADSA_MODELS")
        return Path(models).expanduser() / self.name.rpartition("/")[2] if models else None


_COMMON = ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "model.safetensors")
T5 = BaseModel(
    "google/flan-t5-base",
    "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    _COMMON,
    "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8",
)
T5_SMALL = BaseModel(
    "google/flan-t5-small",
    "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    _COMMON,
    "495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749",
)
MINILM = BaseModel(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    _COMMON,
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
)
MPNET = BaseModel(
    "sentence-transformers/all-mpnet-base-v2",
    "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    _COMMON,
    "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
)
# The T5s share one tokenizer.
BASES = {"reader": T5, "speaker": T5, "generator": T5_SMALL, "minilm": MINILM, "matcher": MPNET}


def base_of(model: str) -> dict[str, str]:
    """What an adapter's checkpoint records that it is built on."""
    return {"mpnet" if model == "matcher" else "t5": BASES[model].commit}
