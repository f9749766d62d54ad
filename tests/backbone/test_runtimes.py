"""The runtimes against each other, and against `transformers`. With a GPU, the torch runtime runs on it."""

import numpy as np
import pytest
import torch
import transformers

from madsa.backbone.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.generator import Utterance, prompt_ids
from madsa.backbone.hub import MINILM
from madsa.backbone.pretrained import load_pretrained
from madsa.backbone.runtime import gpu, load_runtime
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.text import START

DEVICE = gpu() or "cpu"


@pytest.mark.parametrize("device", [None, DEVICE])
@torch.no_grad()
def test_a_sentence_is_the_mean_of_minilms_states(device):
    texts = ["I can't sleep", "", "We won the cup", "  Café 😩\n", "word " * 400, "I don't eat"]
    tokens = transformers.AutoTokenizer.from_pretrained(MINILM.folder())(
        texts, padding=True, truncation=True, max_length=256, return_tensors="pt"
    )
    states = transformers.AutoModel.from_pretrained(MINILM.folder())(**tokens).last_hidden_state
    expected = torch.nn.functional.normalize((states * tokens.attention_mask[..., None]).sum(1))
    encoder = SentenceEncoder(device)
    assert torch.allclose(encoder.embed(texts), expected, atol=1e-5)
    assert encoder.embed([]).shape == (0, expected.shape[1])


def test_no_model_fetches_kernels_from_the_hub():
    assert not load_pretrained(transformers.BertModel, MINILM.folder()).train().use_kernels


def test_the_generator_decodes_alike_on_both_runtimes():
    checkpoint, steps = Checkpoint.open(SHIPPED / "generator"), []
    prompt = prompt_ids(Utterance("answer", {"cue": "most days"}, "sleep", 2))
    for device in (None, DEVICE):
        runtime = load_runtime("generator", checkpoint, device)
        memory = runtime.memory([prompt, prompt])
        first, cache = runtime.step([[START], [START]], memory)
        kept = [[part[[False, True]] for part in parts] for parts in (memory, cache)]
        steps.append([first[0], runtime.step([[27]], *kept)[0][0]])
    assert all(np.corrcoef(int8, fp32)[0, 1] > 0.95 for int8, fp32 in zip(*steps, strict=True))
