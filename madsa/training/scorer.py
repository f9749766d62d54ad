"""The hierarchical scorer: masked mean squared error, with a spread and a sign of evidence for each item."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from madsa import phq8
from madsa.assessment.scorer import HierarchicalScorer, Scores, hints, item_code
from madsa.data_synth.writing import evidence_in
from madsa.dialogue import Dialogue
from madsa.training.features import Features, features
from madsa.training.job import Job, Trained
from madsa.training.loop import Schedule, fit, pad, similar_length_batches
from madsa.training.synthetic import Synthesis, synthesise

_TOKENS_AT_ONCE = 1000
_CUT_SHORT = 0.25  # The share of dialogues that an epoch sees only the start of, as a live chat does.


@dataclass(frozen=True)
class ScorerSettings(Schedule):
    epochs: int = 4
    learning_rate: float = 2e-3
    batch_turns: int = 200
    unevidenced_weight: float = 0.4  # Of an item that the words do not settle. 0 masks it wholly.
    synthesis: Synthesis = Synthesis()


def train(job: Job, settings: ScorerSettings) -> None:
    dialogues, held_out = synthesise(job.library, job.out, settings.synthesis)

    def run(resume_file: Path) -> Trained:
        known = features(job, (turn.text for dialogue in dialogues + held_out for turn in dialogue.user_turns))
        model = HierarchicalScorer()

        def batches(source: Sequence[Dialogue], seed: int) -> list[list[Dialogue]]:
            rng = random.Random(seed)
            source = [_start_of(each, rng) if rng.random() < _CUT_SHORT else each for each in source]
            groups = similar_length_batches([len(d.user_turns) for d in source], settings.batch_turns, seed)
            return [[source[index] for index in group] for group in groups]

        def loss(batch: Sequence[Dialogue]) -> Tensor:
            scores = _estimate(model, batch, known)
            gold = scores.estimates.new_tensor([[d.labels["items"][item] for item in phq8.ITEMS] for d in batch])
            evidence = [evidence_in(dialogue.turns).values() for dialogue in batch]
            named = gold.new_tensor([[kind != "none" for kind in row] for row in evidence])
            settled = gold.new_tensor([[kind == "frequency" for kind in row] for row in evidence])
            weights = settled + (1 - settled) * settings.unevidenced_weight
            error = (weights * (scores.estimates - gold) ** 2).sum() / weights.sum().clamp(min=1)
            spread = nn.functional.gaussian_nll_loss(scores.estimates.detach(), gold, scores.deviations**2)
            return (
                error
                + 0.1 * spread
                + 0.5 * nn.functional.binary_cross_entropy_with_logits(scores.evidence_logits, named)
            )

        def validate() -> float:
            return -sum(loss(batch).item() * len(batch) for batch in batches(held_out, 0)) / len(held_out)

        fit(
            model,
            loss,
            lambda epoch: batches(dialogues, settings.seed + epoch),
            settings,
            resume_file,
            validate=validate,
        )
        return model.state_dict(), {}

    job.produce("scorer", settings, [dialogues, held_out], {"reader": job.checkpoint("reader").digest}, run)


def _start_of(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    ends = [index for index, turn in enumerate(dialogue.turns, 1) if turn.speaker == "user"]
    return replace(dialogue, turns=dialogue.turns[: rng.choice(ends[:4] if rng.random() < 0.6 else ends)])


def _codes(dialogue: Dialogue) -> list[int]:
    """A vague reply or a refusal has no `answers`, but follows its item's question."""
    asked = [None, *(turn.asks for turn in dialogue.turns)]
    return [item_code(turn.answers or asked[at]) for at, turn in enumerate(dialogue.turns) if turn.speaker == "user"]


def _estimate(model: HierarchicalScorer, batch: Sequence[Dialogue], known: Mapping[str, Features]) -> Scores:
    device = model.answered.weight.device
    messages = [known[turn.text].message for dialogue in batch for turn in dialogue.user_turns]
    states, lengths = [message.states for message in messages], [len(dialogue.user_turns) for dialogue in batch]
    # Turns of like length go through the convolution together, since padding would be most of its work.
    groups = similar_length_batches([len(turn) for turn in states], _TOKENS_AT_ONCE, 0)
    vectors = []
    for group in groups:
        mask = pad([[True] * len(states[index]) for index in group]).to(device)
        vectors.append(model.turn_vectors(pad_sequence([states[i] for i in group], batch_first=True).to(device), mask))
    in_order = torch.cat(vectors)[torch.tensor([index for group in groups for index in group]).argsort()]
    turns, turn_hints = (
        pad_sequence(list(rows.split(lengths)), batch_first=True)
        for rows in (in_order, torch.stack([hints(message) for message in messages]).to(device))
    )
    codes = pad([_codes(dialogue) for dialogue in batch], -1).to(device)
    return model(turns, turn_hints, codes.clamp(min=0), codes >= 0)
