"""Anyone's replies against references. sacreBLEU counts each reply's n-grams once, and scores every resample."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sacrebleu.metrics import BLEU

from madsa.evaluation import metrics
from madsa.evaluation.metrics.formulas import Measure
from madsa.evaluation.predictions.judging import Evaluation, Paired, judge, trivial
from madsa.evaluation.predictions.matching import named
from madsa.evaluation.predictions.reply_files import aligned, read_replies

_ORDERS = {"bleu1": 1, "bleu2": 2, "bleu4": 4}


def evaluate_replies(references: Sequence[Path], systems: Sequence[Path], draws: int) -> Evaluation:
    files = [each for path in references for each in read_replies(path, are_references=True)]
    count = len(files)
    files += [each for path in systems for each in read_replies(path, are_references=False)]
    texts = aligned(files)
    wanted, *more = texts[:count]
    rows = Paired(np.zeros(len(wanted)), [reply_statistics(wanted, replies, more) for replies in texts[count:]])
    shuffled = np.random.default_rng(0).permutation(len(wanted))
    others = [wanted[row] for row in np.roll(shuffled, 1)[np.argsort(shuffled)]]
    baselines = trivial("another row's reference", reply_measure, rows.truth, reply_statistics(wanted, others, more))
    figures = judge("replies", reply_measure, rows, baselines, draws)

    signatures = {name: metrics.bleu([[""] * count], [""], order).signature for name, order in _ORDERS.items()}
    notes = [f"{name}: corpus BLEU from 0 to 100, {signature}" for name, signature in signatures.items()]
    for place, (file, replies) in enumerate(zip(files, texts, strict=True)):
        notes += [f"{file.path}: read from {named([file.column])}."] if file.column else []
        if "" in replies:
            fate = "left out" if 0 < place < count else "counted as empty replies"
            notes.append(f"{file.path}: blank lines, {fate}: {replies.count('')}.")
    return Evaluation(figures, notes, {each.name: each.value for each in figures} | {"signatures": signatures})


def reply_statistics(
    references: Sequence[str], replies: Sequence[str], more: Sequence[Sequence[str]] = ()
) -> np.ndarray:
    """A row for each reply: its length, its reference's, then its matching and all n-grams of four orders.

    `more` holds further sets of references.
    """
    metric = BLEU(effective_order=True)  # The counts are the same without it, but each call would warn.
    rows = zip(replies, references, *more, strict=True)
    scores = (metric.sentence_score(reply, [first, *filter(None, others)]) for reply, first, *others in rows)
    return np.array([(score.sys_len, score.ref_len, *score.counts, *score.totals) for score in scores], float)


def reply_measure(_: np.ndarray, statistics: np.ndarray) -> Measure:
    def score(sums: list[int], order: int) -> float:
        matching, written = sums[2 : 2 + order], sums[6 : 6 + order]
        return BLEU.compute_bleu(matching, written, sums[0], sums[1], smooth_method="exp", max_ngram_order=order).score

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        draws = (counts @ statistics).astype(int).tolist()
        return {name: np.array([score(sums, order) for sums in draws]) for name, order in _ORDERS.items()}

    return measure
