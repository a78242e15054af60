from contextlib import ExitStack, closing

import pytest

from benchmarks.cluster import RedisServer
from trocar.journal.opening import open_journal


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path) as running:
        yield running


@pytest.fixture
def opened():
    """Opens a journal, and closes it after the test."""
    with ExitStack() as stack:
        yield lambda location: stack.enter_context(closing(open_journal(str(location))))
