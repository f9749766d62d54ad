"""Anyone's replies against references. sacreBLEU counts each reply's n-grams once, and scores every resample."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sacrebleu.metrics import BLEU

from madsa.corpora.tables import read_lines
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.evaluation.judging import Evaluation, Paired, judge, trivial
from madsa.evaluation.measures import Measure

_ORDERS = {"bleu1": 1, "bleu2": 2, "bleu4": 4}


def evaluate_replies(references: Path, systems: Sequence[Path], draws: int) -> Evaluation:
    wanted, *given = _aligned([references, *systems])
    rows = Paired(np.zeros(len(wanted)), [reply_statistics(wanted, replies) for replies in given])
    shuffled = np.random.default_rng(0).permutation(len(wanted))
    others = [wanted[row] for row in np.roll(shuffled, 1)[np.argsort(shuffled)]]
    baselines = trivial("another row's reference", reply_measure, rows.truth, reply_statistics(wanted, others))
    figures = judge("replies", reply_measure, rows, baselines, draws)

    signatures = {name: metrics.bleu(wanted[:1], wanted[:1], order).signature for name, order in _ORDERS.items()}
    notes = [f"{name}: corpus BLEU from 0 to 100, {signature}" for name, signature in signatures.items()]
    for path, replies in zip([references, *systems], [wanted, *given], strict=True):
        if "" in replies:
            notes.append(f"{path}: blank lines, counted as empty replies: {replies.count('')}.")
    return Evaluation(figures, notes, {each.name: each.value for each in figures} | {"signatures": signatures})


def reply_statistics(references: Sequence[str], replies: Sequence[str]) -> np.ndarray:
    """A row for each reply: its length, its reference's, then its matching and all n-grams of four orders."""
    metric = BLEU(effective_order=True)  # The counts are the same without it, but each call would warn.
    scores = (metric.sentence_score(reply, [reference]) for reply, reference in zip(replies, references, strict=True))
    return np.array([(score.sys_len, score.ref_len, *score.counts, *score.totals) for score in scores], float)


def reply_measure(_: np.ndarray, statistics: np.ndarray) -> Measure:
    def score(sums: list[int], order: int) -> float:
        matching, written = sums[2 : 2 + order], sums[6 : 6 + order]
        return BLEU.compute_bleu(matching, written, sums[0], sums[1], smooth_method="exp", max_ngram_order=order).score

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        draws = (counts @ statistics).astype(int).tolist()
        return {name: np.array([score(sums, order) for sums in draws]) for name, order in _ORDERS.items()}

    return measure


def _aligned(paths: Sequence[Path]) -> list[list[str]]:
    """Blank lines that end every file, or one beyond the others' length, are not replies."""
    files = [[line.strip() for line in read_lines(path)] for path in paths]
    length = max((number for lines in files for number, line in enumerate(lines, 1) if line), default=0)
    files = [lines[:length] for lines in files]
    for path, lines in zip(paths[1:], files[1:], strict=True):
        if len(lines) != len(files[0]) or not length:
            raise InputError(f"{path}: has {len(lines)} replies for the {len(files[0])} in {paths[0]}")
    return files
