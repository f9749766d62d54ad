"""Printing measured figures."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from madsa.evaluation.figure import Figure


def print_figures(figures: Iterable[Figure], as_json: bool = False) -> None:
    results = list(figures)
    if as_json:
        print(json.dumps({figure.name: asdict(figure) for figure in results}))
        return
    width = max(len(figure.name) for figure in results) + 6
    print(f"{'figure':<{width}} {'value':>9}  {'95% interval':<13} {'n':>6}  data")
    for figure in results:
        value = "undefined" if figure.value is None else f"{figure.value:.3f}"
        interval = "{:.3f}-{:.3f}".format(*figure.interval) if figure.interval else "-"
        print(f"{figure.name:<{width}} {value:>9}  {interval:<13} {figure.n:>6}  {figure.data}")
