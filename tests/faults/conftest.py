import pytest

from tests.faults.machines import PostgreSQL, Redis, Site
from tests.faults.organiser import Event, Organiser


@pytest.fixture(scope="package")
def postgresql():
    server = PostgreSQL()
    yield server
    server.remove()


@pytest.fixture(scope="package")
def redis(tmp_path_factory):
    server = Redis(tmp_path_factory.mktemp("redis"))
    yield server
    server.stop()


@pytest.fixture(scope="package")
def laptop(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("laptop")) as site:
        yield Organiser(site.start())


@pytest.fixture(scope="package")
def cluster(tmp_path_factory, postgresql, redis):
    services = {"DATABASE_URL": postgresql.new_database("cluster"), "REDIS_URL": redis.url}
    with Site(tmp_path_factory.mktemp("cluster"), **services) as site:
        yield Organiser(site.start())


@pytest.fixture(params=["laptop", "cluster"])
def organiser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def site(organiser):
    yield organiser.site.start()
    organiser.site.trap.release()


@pytest.fixture
def event(organiser, site):
    return Event(organiser)
