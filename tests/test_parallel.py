import socket
import sys
from contextlib import nullcontext

import pytest

from madsa import InputError, parallel


def tag(name):
    return lambda chunk: (name, chunk)


@pytest.mark.parametrize(("cores", "chunks", "workers"), [(8, 0, 1), (8, 7, 1), (8, 8, 2), (1, 99, 1), (64, 99, 4)])
def test_a_job_takes_workers_by_its_length(monkeypatch, cores, chunks, workers):
    asked = []

    def on_processes(count):
        asked.append(count)
        return nullcontext((lambda worker, name, chunk: lambda: worker(name)(chunk), lambda: count))

    monkeypatch.setattr(parallel, "core_count", lambda: cores)
    monkeypatch.setattr(parallel, "_on_processes", on_processes)
    results = parallel.map_chunks(tag, "x", iter(range(chunks)), workers=None)
    assert list(results) == [("x", chunk) for chunk in range(chunks)]
    assert asked == [workers] * (workers > 1)


@pytest.mark.parametrize("form", ["127.0.0.1:{}", "ray://127.0.0.1:{}", "127.0.0.1:x{}"])
def test_a_dead_ray_address_is_refused_before_ray_tries_it(monkeypatch, form):
    monkeypatch.delattr("ray.init")
    with socket.socket() as closed, pytest.raises(InputError, match="no Ray cluster answers"):
        closed.bind(("127.0.0.1", 0))
        next(parallel.map_chunks(tag, "x", [1], ray=form.format(closed.getsockname()[1])))


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(InputError, match=r"pip install .*\[ray\]"):
        next(parallel.map_chunks(tag, "x", [1], ray="local"))
