from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from madsa import phq8


def scores(*values):
    return dict(zip(phq8.ITEMS, values, strict=False))


@pytest.mark.parametrize(
    ("totals", "band"),
    [((0, 4), "none"), ((5, 9), "mild"), ((10, 14), "moderate"), ((15, 19), "moderately severe"), ((20, 24), "severe")],
)
def test_band_boundaries(totals, band):
    assert [phq8.band(total) for total in totals] == [band, band]


def test_days_map_to_options():
    assert [phq8.score_for_days(days) for days in range(15)] == [0] * 2 + [1] * 5 + [2] * 5 + [3] * 3


def test_fatigue_comes_before_appetite_as_on_the_form():
    assert phq8.ITEMS[3:5] == ("fatigue", "appetite")


def test_three_answers_give_a_range_and_no_total():
    assert phq8.total(scores(3, 3, 2)) is None
    assert phq8.possible_range(scores(3, 3, 2)) == (8, 23)


@given(st.lists(st.none() | st.integers(0, 3), min_size=8, max_size=8))
def test_total_is_the_prorated_sum_and_lies_in_the_range(values):
    given_values = [value for value in values if value is not None]
    total, (low, high) = phq8.total(scores(*values)), phq8.possible_range(scores(*values))
    if len(given_values) < 7:
        assert total is None
    else:
        assert total == int(Fraction(sum(given_values) * 8, len(given_values)) + Fraction(1, 2))
        assert low <= total <= high
