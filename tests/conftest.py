import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_surroundings(tmp_path_factory):
    """No test sees the user's settings, writes to their store or calls their Ollama."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("TRUSTGYM_") and not name.startswith("TRUSTGYM_TEST_"):
                patch.delenv(name)
        patch.setenv("TRUSTGYM_STORE", str(tmp_path_factory.mktemp("store") / "episodes.db"))
        patch.setenv("TRUSTGYM_ADVERSARY", "rules")
        yield
