"""The speaker: listening replies, with the emotion as a joint target (MaDSA's equation 3)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from datasets import Dataset
from torch import Tensor

from madsa.backbone import adapters
from madsa.backbone.hub import T5
from madsa.backbone.text import speaker_prompt, speaker_target, split_sentences, tokenizer, word_stems
from madsa.dialogue import Dialogue
from madsa.training.job import Job, Trained
from madsa.training.loop import Schedule, fit, has_fast_bfloat16, pad, similar_length_batches

_OWN_LIFE_OR_ADVICE = re.compile(
    r"\b(i|im|my|me|we|our|should|try|tried|hope|maybe|least|luck|sure|always|lol)\b", re.I
)
_COMMON = 12  # Replies that a word or a question must be in, to be part of the repertoire.


@dataclass(frozen=True)
class SpeakerSettings(Schedule):
    epochs: int = 2
    learning_rate: float = 1e-3
    rank: int = 16
    batch_tokens: int = 900
    public_replies: int = 200
    max_examples: int | None = None


def train(job: Job, settings: SpeakerSettings) -> None:
    written = job.library.listener("train")
    dialogues = list(written)
    if settings.public_replies:
        dialogues += list(_listening_openers(job.library.empathetic("train")))[: settings.public_replies]
    pairs = _pairs(dialogues)[: settings.max_examples]
    held_out = _pairs(job.library.listener("dev"))[: settings.max_examples]

    def run(resume_file: Path) -> Trained:
        model = adapters.adapted_t5(settings.rank, decoder=True)
        if has_fast_bfloat16():
            adapters.freeze_in_bfloat16(model)

        def loss(batch: dict[str, Tensor]) -> Tensor:
            return model(**batch, attention_mask=batch["input_ids"] > 0, use_cache=False).loss

        def validate() -> float:
            with torch.autocast(model.device.type, torch.bfloat16, enabled=has_fast_bfloat16()):
                batches = _batches(held_out, settings.batch_tokens, 0)
                losses = [loss({name: value.to(model.device) for name, value in batch.items()}) for batch in batches]
            return -torch.stack(losses).mean().item()

        fit(
            model,
            loss,
            lambda epoch: _batches(pairs, settings.batch_tokens, settings.seed + epoch),
            settings,
            resume_file,
            validate=validate,
            bfloat16=has_fast_bfloat16(),
        )
        return adapters.adapter_tensors(model), _repertoire(written)

    job.produce("speaker", settings, pairs, {"t5": T5.commit}, run)


def _listening_openers(dialogues: Sequence[Dialogue]) -> Iterator[Dialogue]:
    """Public first exchanges whose reply takes up the person's words, asks an open question and tells no story."""
    for dialogue in dialogues:
        if len(dialogue.turns) < 2 or dialogue.turns[0].emotion is None:
            continue
        message, reply = dialogue.turns[:2]
        sentences = split_sentences(reply.text)
        if (
            len(sentences) == 2
            and re.fullmatch(r"(That|It|You)\b.{12,80}[.!]", sentences[0])
            and re.fullmatch(r"(How|What) .{10,60}\?", sentences[1])
            and not _OWN_LIFE_OR_ADVICE.search(reply.text)
            and any(len(stem) > 3 for stem in word_stems(reply.text) & word_stems(message.text))
        ):
            yield Dialogue(dialogue.id, (message, reply))


def _pairs(dialogues: Sequence[Dialogue]) -> list[dict[str, str]]:
    return [
        {
            "prompt": speaker_prompt(dialogue.turns[:index]),
            "target": speaker_target(dialogue.turns[index - 1].emotion or "neutral", turn.text),
        }
        for dialogue in dialogues
        for index, turn in enumerate(dialogue.turns)
        if turn.speaker == "agent"
    ]


def _batches(pairs: list[dict[str, str]], budget: int, seed: int) -> list[dict[str, Tensor]]:
    table = Dataset.from_list(pairs)
    prompts, targets = ([tokenizer().encode(text).ids for text in table[column]] for column in ("prompt", "target"))
    lengths = [len(prompt) + len(target) for prompt, target in zip(prompts, targets, strict=True)]
    return [
        {"input_ids": pad([prompts[i] for i in batch]), "labels": pad([targets[i] for i in batch], -100)}
        for batch in similar_length_batches(lengths, budget, seed)
    ]


def _repertoire(dialogues: Sequence[Dialogue]) -> dict[str, object]:
    """The listeners' questions, and the words that their reflections add. The gate takes any other for invented."""
    words: Counter[str] = Counter()
    questions: Counter[str] = Counter()
    for dialogue in dialogues:
        heard: set[str] = set()
        for turn in dialogue.turns:
            if turn.speaker == "user":
                heard |= word_stems(turn.text)
                continue
            *reflection, question = split_sentences(turn.text)
            words.update(word_stems(" ".join(reflection)) - heard)
            questions[question] += 1
    return {
        "vocabulary": " ".join(sorted(stem for stem, count in words.items() if count >= _COMMON)),
        "questions": sorted(question for question, count in questions.items() if count >= _COMMON),
    }
