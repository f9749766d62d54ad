"""Converts a Whisper model for CTranslate2. It has its own process, so that a chat never imports `transformers`."""

import sys
from pathlib import Path
from typing import Any

import torch
import transformers
from ctranslate2.converters import TransformersConverter

from madsa.backbone.models.pretrained import load_pretrained


class _Converter(TransformersConverter):
    def load_model(self, model_class: Any, model_name_or_path: str, **options: Any) -> Any:
        network = load_pretrained(model_class, model_name_or_path, **options | {"dtype": torch.float32})
        if not getattr(network.generation_config, "lang_to_id", None):
            sys.exit("madsa needs a multilingual Whisper model, with its generation_config.json")
        return network


def export(source: str, target: Path) -> None:
    _Converter(source, copy_files=["preprocessor_config.json"]).convert(str(target), force=True)
    # Written and not copied, since the source may hold only vocab.json and merges.txt.
    transformers.WhisperTokenizer.from_pretrained(source).backend_tokenizer.save(str(target / "tokenizer.json"))


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
