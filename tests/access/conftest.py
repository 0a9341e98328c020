import pytest

from tests.access.scene import set_scene


@pytest.fixture
def scene(db, settings, tmp_path):
    settings.REDIS_URL = ""  # jobs are only queued: no form sent here may start a real sync
    settings.MEDIA_ROOT = tmp_path / "files"
    return set_scene()
