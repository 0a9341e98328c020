"""The backup file. Every later release must read every format that an earlier one wrote."""

import contextlib
import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from django.utils import timezone

FORMAT = 1
MANIFEST = "floorjudge-backup.json"
DATABASE = "floorjudge.sqlite3"
FILES = "files"
SECRET_KEY = "secret-key"

_MOST_MANIFEST_BYTES = 2**16


class BackupError(Exception):
    """Its message is for the operator."""


@contextlib.contextmanager
def writing(path: Path, scratch: Path) -> Iterator[zipfile.ZipFile]:
    """The file appears whole or not at all, readable by its owner alone. `scratch` is on the same disk."""
    draft = scratch / "draft.zip"
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            manifest = {
                "format": FORMAT,
                "release": version("floorjudge"),
                "made_at": timezone.now().isoformat(),
            }
            archive.writestr(MANIFEST, json.dumps(manifest))
            yield archive
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def is_backup(path: Path) -> bool:
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return False


def unpack(path: Path, folder: Path) -> None:
    """Checks every part against its checksum on the way."""
    try:
        with zipfile.ZipFile(path) as archive:
            _check_format(path, archive)
            needed = sum(member.file_size for member in archive.infolist())
            if needed > shutil.disk_usage(folder).free:
                raise BackupError(
                    f"{path} unpacks to {needed // 2**20} MB, and the disk has no room for that"
                )
            archive.extractall(folder)  # it keeps every name inside the folder
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError):
        raise BackupError(f"{path} is not a Floorjudge backup, or is damaged") from None


def _check_format(path: Path, archive: zipfile.ZipFile) -> None:
    with archive.open(MANIFEST) as file:
        manifest = json.loads(file.read(_MOST_MANIFEST_BYTES))
    if manifest["format"] > FORMAT:
        raise BackupError(f"{path} was made by Floorjudge {manifest['release']}. Upgrade to restore it")
    archive.getinfo(DATABASE)
