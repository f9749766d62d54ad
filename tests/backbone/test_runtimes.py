"""The runtimes against each other, and against Sentence Transformers. With a GPU, the torch runtime runs on it."""

import shutil

import numpy as np
import torch
import transformers

from madsa.backbone.generator import Utterance, prompt_ids
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.models.hub import MINILM
from madsa.backbone.models.pretrained import load_pretrained
from madsa.backbone.runtime.loading import load_runtime, torch_device
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.text import START

TEXTS = [
    "I can't sleep",
    "",
    " \n",
    "  Café 😩\n",
    "😩",
    "Fine \ud83d",
    "[SEP] a\0b",
    "word " * 400,
    "a.png",
    "x" * 20_000,
]


def test_the_chats_minilm_equals_sentence_transformers(screener):
    reference = SentenceEncoder(torch_device())
    for texts in (TEXTS, TEXTS[1:2], []):
        torch.testing.assert_close(screener.models.sentences.embed(texts), reference.embed(texts), atol=1e-5, rtol=0)


def test_sentence_transformers_needs_only_the_files_that_a_chat_puts_in_the_model_folder(
    screener, tmp_path, monkeypatch, no_network
):
    (tmp_path / "all-MiniLM-L6-v2").mkdir()
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json"):
        shutil.copy(MINILM.file(name), tmp_path / "all-MiniLM-L6-v2")
    (tmp_path / "all-MiniLM-L6-v2/model.safetensors").symlink_to(MINILM.file("model.safetensors"))
    monkeypatch.setenv("MADSA_MODELS", str(tmp_path))
    texts = ["http://127.0.0.1/picture.png"]  # It stays text.
    assert torch.allclose(SentenceEncoder("cpu").embed(texts), screener.models.sentences.embed(texts), atol=1e-5)


def test_no_model_fetches_kernels_from_the_hub():
    assert not load_pretrained(transformers.BertModel, MINILM.folder()).train().use_kernels


def test_the_generator_decodes_alike_on_both_runtimes():
    checkpoint, steps = Checkpoint.open(SHIPPED / "generator"), []
    prompt = prompt_ids(Utterance("answer", {"cue": "most days"}, "sleep", 2))
    for device in (None, torch_device()):
        runtime = load_runtime("generator", checkpoint, device)
        memory = runtime.memory([prompt, prompt])
        first, cache = runtime.step([[START], [START]], memory)
        kept = [[part[[False, True]] for part in parts] for parts in (memory, cache)]
        steps.append([first[0, 0], runtime.step([[27]], *kept)[0][0, 0]])
    assert all(np.corrcoef(int8, fp32)[0, 1] > 0.95 for int8, fp32 in zip(*steps, strict=True))
