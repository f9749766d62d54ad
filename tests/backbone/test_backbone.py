import json
import shutil

import peft
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForSeq2SeqLM

import madsa
from madsa import ModelError, Turn
from madsa.backbone.models.adapters import adapter_tensors, merged
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.models.hub import T5_SMALL
from madsa.backbone.text import END, START, speaker_prompt, speaker_target, token_ids, tokenizer
from madsa.backbone.windows import windows
from madsa.graph.peus import find_peus


@given(st.text(max_size=40), st.integers(1, 40))
def test_windows_cover_the_whole_message_at_one_length(text, repeats):
    message = f"start {text * repeats} finish"
    parts = windows("chat", message)
    covered = {position for part in parts for start, end in part.offsets for position in range(start, end)}
    assert {0, len(message) - 1} <= covered <= set(range(len(message)))
    assert len({len(part.ids) for part in parts}) == 1
    assert all(part.ids.count(END) == 1 for part in parts)


def test_spans_are_the_persons_own_words(screener):
    text = "Ugh 😩 I’m EXHAUSTED all the time, and I lost my job last week."
    spans = {peu.category: peu.span for peu in find_peus(screener.models.reader.read("chat", text))}
    assert "EXHAUSTED" in spans["somatic"] and "job" in spans["stressor"]
    assert all(span in text for span in spans.values())


@torch.no_grad()
def test_the_int8_reader_matches_fp32(screener):
    text = "I lie awake most nights going over what I said at work."
    model = merged("reader", Checkpoint.open(SHIPPED / "reader"))
    exact = model(input_ids=torch.tensor([windows("sleep", text)[0].ids])).last_hidden_state[0]
    assert torch.cosine_similarity(exact, screener.models.reader.read("sleep", text).states).mean() > 0.98


@torch.no_grad()
def test_the_int8_speaker_writes_what_fp32_finds_likely(screener):
    history = [Turn("user", "my sister hasn't spoken to me since the wedding")]
    draft = next(screener.models.listener.speaker.drafts(history, "negative"))
    model = merged("speaker", Checkpoint.open(SHIPPED / "speaker"))
    prompt, target = tokenizer().encode(speaker_prompt(history)).ids, token_ids(speaker_target("negative", draft))
    logits = model(input_ids=torch.tensor([prompt]), decoder_input_ids=torch.tensor([[START, *target[:-1]]])).logits[0]
    assert "your sister" in draft.lower()
    assert (logits.argmax(1) != torch.tensor(target)).sum() <= 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"built_on": {"reader": "other"}}, "different reader"), ({"digest": "0"}, "damaged"), ({"version": 2}, "newer")],
)
def test_a_checkpoint_that_does_not_fit_is_refused(tmp_path, change, cause):
    header = shutil.copytree(SHIPPED / "scorer", tmp_path / "scorer") / "checkpoint.json"
    header.write_text(json.dumps(json.loads(header.read_text()) | change))
    with pytest.raises(ModelError, match=cause):
        madsa.load(tmp_path)


def test_the_shipped_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 40e6


def test_peft_loads_an_exported_adapter(tmp_path):
    madsa.export_adapter("generator", tmp_path)
    model = peft.PeftModel.from_pretrained(AutoModelForSeq2SeqLM.from_pretrained(T5_SMALL.folder()), tmp_path)
    loaded, ours = adapter_tensors(model), Checkpoint.open(SHIPPED / "generator").tensors()
    assert loaded.keys() == ours.keys() and all(torch.equal(loaded[name], ours[name].float()) for name in ours)
    assert model.peft_config["default"].base_model_name_or_path == "google/flan-t5-small"
    assert str(T5_SMALL.folder()) not in (tmp_path / "README.md").read_text()
    with pytest.raises(madsa.InputError, match="exists"):
        madsa.export_adapter("generator", tmp_path)
