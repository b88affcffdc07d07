import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import PostgresCluster
from tests.server_harness import Server

settings.register_profile(
    "deterministic",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("deterministic")

# These start a browser, a server or a compiler, or play many whole games.
SLOW_TEST_PATHS = (
    *("browser", "adapters/server", "adapters/storage", "cli", "lab", "_kernels"),
    *("test_fuzzing.py", "test_nginx.py", "test_setup.py", "released/test_stored_databases.py"),
    *("games/test_coaches.py", "games/lemon/test_bots.py", "games/good_deals/test_bots.py"),
    *("games/good_deals/test_expert.py", "games/good_deals/test_training.py"),
)


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="leave out long tests and SLOW_TEST_PATHS"
    )


def pytest_configure(config):
    if config.getoption("quick"):
        config.option.markexpr = "not long"
        config.option.ignore = [str(config.rootpath / "tests" / path) for path in SLOW_TEST_PATHS]


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory):
    Server.seeds = tmp_path_factory.mktemp("rng") / "seeds"
    return Server.seeds


@pytest.fixture(autouse=True)
def reset_seeds(seed_file):
    """Servers deal each test the same cards on every run, whatever ran before it."""
    seed_file.write_bytes(b"")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server that is shared by all tests that neither stop nor reconfigure it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def cluster():
    with PostgresCluster() as running:
        yield running


@pytest.fixture
def postgres_url(cluster):
    """The URL of an empty PostgreSQL database."""
    return cluster.create_database()
