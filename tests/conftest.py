import pytest
from hypothesis import settings

import madsa

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def screener():
    return madsa.load()
