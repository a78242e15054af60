import pytest

from benchmarks.cluster import running_cluster
from benchmarks.records import DATA
from tests.support import encode, texture


@pytest.fixture(scope="package")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(scope="package")
def jpegs(request):
    """Real frames where there are any, since instruments make the forecasts depend on every tick."""
    return request.getfixturevalue("clip_jpegs") if DATA.is_dir() else [encode(texture(seed)) for seed in range(7)]
