import pytest
from hypothesis import settings

import madsa

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def screener():
    return madsa.load()


@pytest.fixture
def no_network(monkeypatch):
    attempts = []

    def refuse(*address, **_):
        attempts.append(address)  # A library may swallow the error.
        raise OSError

    monkeypatch.setattr("socket.getaddrinfo", refuse)
    monkeypatch.setattr("socket.socket.connect", refuse)
    yield
    assert not attempts


@pytest.fixture
def datasets_cache(tmp_path_factory, monkeypatch, no_network):
    """An empty cache for `datasets`, which may not use the network."""
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", cache := tmp_path_factory.mktemp("datasets"))
    return cache
