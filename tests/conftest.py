import pytest
from hypothesis import settings

import madsa

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def screener():
    return madsa.load()


@pytest.fixture
def datasets_cache(tmp_path_factory, monkeypatch):
    """An empty cache for `datasets`. Nothing may use the network."""
    cache, attempts = tmp_path_factory.mktemp("datasets"), []

    def refuse(*address, **_):
        attempts.append(address)  # `datasets` swallows the error.
        raise OSError

    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", cache)
    monkeypatch.setattr("socket.getaddrinfo", refuse)
    monkeypatch.setattr("socket.socket.connect", refuse)
    yield cache
    assert not attempts
