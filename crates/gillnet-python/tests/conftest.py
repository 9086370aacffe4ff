import pytest

import gillnet


@pytest.fixture(scope="session")
def puzzles():
    return [generated.puzzle for generated in gillnet.generate(60, seed=1)]


@pytest.fixture(scope="session")
def practice():
    """A position in which an X-Wing comes next."""
    return next(gillnet.generate(seed=2, needs="x-wing", practice=True))


@pytest.fixture(scope="session")
def symmetric():
    return next(gillnet.generate(seed=3, automorphism="half-turn")).puzzle
