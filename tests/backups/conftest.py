import pytest

from floorjudge.backups.automatic import wait_for_backups


@pytest.fixture
def own_files(transactional_db, settings, tmp_path, monkeypatch):
    """An empty data folder, apart from the database."""
    (folder := tmp_path / "data").mkdir()
    monkeypatch.setenv("FLOORJUDGE_DATA", str(folder))
    settings.MEDIA_ROOT = folder / "files"
    yield folder
    wait_for_backups()
