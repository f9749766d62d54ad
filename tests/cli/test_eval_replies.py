import json

import numpy as np
import pytest
from sacrebleu.metrics import BLEU

WORDS = "you sound very tired , today That must be hard . don't 3.5".split()


@pytest.fixture
def bleu(run, tmp_path):
    def bleu(*arguments, **files):
        for name, lines in files.items():
            (tmp_path / name).write_text("".join(f"{line}\n" for line in lines))
        flags = [part for name in files for part in (f"--{name}", tmp_path / name)]
        return run("eval", "replies", "--draws", 100, *flags, *arguments)

    return bleu


@pytest.mark.parametrize("seed", range(8))
def test_bleu_equals_sacrebleu(bleu, seed):
    rng = np.random.default_rng(seed)
    refs, hyps = ([" ".join(rng.choice(WORDS, rng.integers(9))) for _ in range(3 * seed)] + ["be hard"] for _ in "rh")
    result = json.loads(bleu("--json", refs=refs, hyps=hyps)[1])
    for order in (1, 2, 4):
        metric = BLEU(max_ngram_order=order)
        assert result[f"bleu{order}"] == pytest.approx(metric.corpus_score(hyps, [refs]).score)
        assert result["signatures"][f"bleu{order}"] == f"order:{order}|{metric.get_signature()}"


def test_short_text_is_printed_with_its_order_smoothing_tokeniser_and_scale(bleu):
    table = " ".join(bleu(refs=["sleep well"], hyps=["sleep well"])[1].split())
    assert all(words in table for words in ("bleu2 1 100.000", "bleu4 1 0.000", "from 0 to 100, order:4"))
    assert "eff:no|tok:13a|smooth:exp" in table
    assert json.loads(bleu("--json", refs=["seven boats"], hyps=["green kettle"])[1])["bleu1"] == 0


def test_a_better_system_wins_the_paired_test_and_the_baseline_is_another_rows_reply(bleu):
    refs = [f"a{row} b{row} c{row} d{row}" for row in range(12)]
    worse = [f"a{row} b{row} x y" for row in range(12)]
    figure = json.loads(bleu("--json", refs=refs, hyps=refs, versus=worse)[1])["figures"]["bleu1"]
    assert (figure["value"], figure["baseline"]["value"], figure["versus"]["value"]) == pytest.approx((100, 0, 50))
    assert figure["versus"]["p"] < 0.05 and figure["interval"] == pytest.approx([100, 100])
    assert "versus: has 11 replies for the 12" in bleu(refs=refs, hyps=refs, versus=worse[1:])[2]
