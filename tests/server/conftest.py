import pytest

from servers import HttpServer, StdioServer


@pytest.fixture(scope="session")
def http(tmp_path_factory):
    with HttpServer("--store", tmp_path_factory.mktemp("http") / "episodes.db") as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="session")
def stdio():
    with StdioServer("--store", "memory") as server:
        yield server
        assert "Traceback" not in server.log
