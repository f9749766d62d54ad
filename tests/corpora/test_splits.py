import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madsa import phq8
from madsa.corpora.splits import SplitSettings, class_of, divide, group_of, join
from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError


def one(name, labels, **extra):
    return Dialogue(str(name), (Turn("user", "Hello."),), labels, extra)


def ids(dialogues):
    return sorted(int(dialogue.id) for dialogue in dialogues)


def released(corpus, **parts):
    return [
        one(n, {"total": 12 * (n % 2)}, corpus=corpus, split=split, group=str(n))
        for split, numbers in parts.items()
        for n in numbers
    ]


@settings(max_examples=50)
@given(
    st.lists(st.tuples(st.integers(0, 12), st.integers(0, 24), st.sampled_from([None, "train", "dev", "test"]))),
    st.integers(0, 9),
)
def test_nobody_is_in_two_parts_whatever_the_order(rows, seed):
    rows = [(0, 3, None), *rows]
    dialogues = [one(n, {"total": total, "persona": who}, split=split) for n, (who, total, split) in enumerate(rows)]
    splits = divide("own", dialogues, SplitSettings(), seed)
    groups = [set(map(group_of, part)) for part in (splits.train, splits.valid, splits.test)]
    assert sum(map(len, groups)) == len(set.union(*groups)) == len({who for who, _, _ in rows})
    assert splits.test == divide("own", dialogues[::-1], SplitSettings(), seed).test


def test_a_corpus_keeps_its_own_split_and_dev_is_never_both_selected_and_reported_on():
    dialogues = released("daic-woz", train=range(20), dev=range(20, 24), test=range(24, 28))
    splits = divide("c", dialogues, SplitSettings(), 0)
    assert (ids(splits.valid), ids(splits.test)) == ([20, 21, 22, 23], [24, 25, 26, 27])
    unlabelled_test = [*dialogues[:24], one(24, {}, split="test")]
    for splits in (
        divide("c", dialogues, SplitSettings(report_on="dev"), 0),
        divide("c", unlabelled_test, SplitSettings(), 0),
    ):
        assert ids(splits.test) == [20, 21, 22, 23] and ids(splits.train + splits.valid) == list(range(20))


def test_interviews_that_the_two_daic_corpora_share_are_not_trained_on():
    woz = divide("w", released("daic-woz", train=range(4), dev=[4, 5], test=[6, 7]), SplitSettings(), 0)
    extended = divide("e", released("e-daic", train=[4, 6, 8], dev=[7, 9], test=[10]), SplitSettings(), 0)
    both = join([woz, extended])
    assert (ids(both.train), ids(both.valid)) == ([0, 1, 2, 3, 8], [4, 5, 9])
    assert "3 dialogues are left out" in both.notes[-1]


@pytest.mark.parametrize(
    ("labels", "class_from", "expected", "note"),
    [
        ({"total": 10, "binary": 0}, "total", 1, "total of 10"),
        ({"total": 10, "binary": 0}, "binary", 0, "released binary label"),
        ({"binary": True}, "total", 1, "released binary label"),
        ({"items": dict.fromkeys(phq8.ITEMS, 1)}, "binary", 0, "total of 10"),
        ({"bdi": 14}, "total", 1, "BDI-II"),
    ],
)
def test_the_class_and_where_it_came_from(labels, class_from, expected, note):
    splits = divide("c", [one(0, labels)], SplitSettings(class_from=class_from), 0)
    assert class_of(splits.train[0]) == expected and note in splits.notes[0]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({}, "no dialogue has"),
        ({"total": 3}, "both classes"),
        ({"total": "9"}, "0 to 24"),
        ({"total": float("nan")}, "0 to 24"),
        ({"binary": 2}, "0 or 1"),
        ({"items": [1]}, "0 to 3"),
    ],
)
def test_lacking_labels_are_refused_by_name(labels, message):
    with pytest.raises(InputError, match=f"^own.jsonl: .*{message}"):
        divide("own.jsonl", [one(n, labels) for n in range(9)], SplitSettings(), 0).require("train")


def test_a_huge_file_is_sampled_and_keeps_its_rare_class():
    splits = divide("c", (one(n, {"binary": n < 12}) for n in range(3000)), SplitSettings(100), 0)
    assert (len(splits.dialogues), sum(map(class_of, splits.dialogues))) == (109, 10)
    assert splits.require("train", "valid", "test").notes[1].startswith("The budget takes 109")


def test_a_word_budget_cuts_only_the_longest_dialogues():
    def said(*lengths):
        return tuple(turn for words in lengths for turn in (Turn("agent", "Go on."), Turn("user", "so " * words)))

    dialogues = [Dialogue(str(n), turns, {"binary": 0}) for n, turns in enumerate([said(20), said(30, 30), said(900)])]
    splits = divide("c", dialogues, SplitSettings(max_words=100), 0)
    words = {each.id: [len(turn.text.split()) for turn in each.user_turns] for each in splits.dialogues}
    assert words == {"0": [20], "1": [30, 10], "2": [40]}
