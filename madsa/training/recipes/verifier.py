"""When the quantised matcher is trusted: a verifier fitted to ratings of its responses, and its two thresholds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from madsa.agent.understanding.classifiers import RATINGS, Classifier, Verifier, classifiers_in
from madsa.backbone.meanings import MeaningEncoder
from madsa.corpora.messages import Row, training_rows
from madsa.training.engine.job import Job, Trained
from madsa.training.engine.loop import Schedule, fit


@dataclass(frozen=True)
class VerifierSettings(Schedule):
    epochs: int = 8
    learning_rate: float = 0.01
    weight_decay: float = 1.0
    batch_size: int = 256
    faulty_cost: float = 1.5  # In good replies. It was chosen on the development ratings.
    wrong_entries: float = 0.04  # The share of development questions on which a wrong entry may pass.
    wrong_guides: float = 0.04  # And of messages, a wrong guide, which is put as a question.
    max_examples: int | None = None


def train(job: Job, settings: VerifierSettings) -> None:
    matcher = job.checkpoint("matcher")
    rows = training_rows(job.library, "rated", settings.max_examples)
    wrong = {"asked": settings.wrong_entries, "troubles": settings.wrong_guides}
    dev = {name: job.library.written("dev", name)[: settings.max_examples] for name in wrong}

    def run(resume_file: Path) -> Trained:
        encoder, classifiers = MeaningEncoder(matcher), classifiers_in(matcher)
        thresholds = {name: _calibrate(classifiers[name], encoder, dev[name], wrong[name]) for name in wrong}
        classifier, meanings = classifiers["responses"], _embed(encoder, rows)
        rated = [
            (at, classifier.keys.index(key), RATINGS.index(rating))
            for at, row in enumerate(rows)
            for rating in RATINGS
            for key in row.get(rating, ())
            if key in classifier.keys
        ]
        verifier = Verifier(len(classifier.keys))

        def batches(epoch: int) -> list[tuple[Tensor, ...]]:
            shuffled = torch.tensor(random.Random(settings.seed + epoch).sample(rated, len(rated)))
            return [(meanings[each[:, 0]], each[:, 1:2], each[:, 2]) for each in shuffled.split(settings.batch_size)]

        def loss(batch: tuple[Tensor, ...]) -> Tensor:
            logits = verifier(classifier.to(batch[0].device), *batch[:2])
            return nn.functional.cross_entropy(logits[:, 0], batch[2])

        fit(verifier, loss, batches, settings, resume_file)
        return verifier.state_dict(), thresholds

    job.produce("verifier", settings, [rows, dev], {"matcher": matcher.digest}, run)


def _embed(encoder: MeaningEncoder, rows: Sequence[Row]) -> Tensor:
    return torch.stack([encoder.embed(row["text"], row.get("question", ""), row.get("previous", "")) for row in rows])


def _calibrate(classifier: Classifier, encoder: MeaningEncoder, rows: Sequence[Row], wrong: float) -> dict[str, float]:
    """The temperature, and the lowest threshold that gives a wrong key to no more than the share `wrong`."""
    logits = classifier(_embed(encoder, rows))
    right = torch.tensor([[key in row["keys"] for key in classifier.keys] for row in rows])

    def loss(temperature: float) -> float:
        return -(logits / temperature).log_softmax(1).masked_fill(~right, -1e9).logsumexp(1).mean().item()

    temperature = min((step / 20 for step in range(8, 41)), key=loss)
    probabilities, keys = (logits / temperature).softmax(1)[:, 1:].max(1)
    mistaken = probabilities[~right[range(len(rows)), keys + 1]].sort(descending=True).values.tolist()
    return {"temperature": temperature, "threshold": round(max([0.5, *mistaken[int(wrong * len(rows)) :][:1]]), 3)}
