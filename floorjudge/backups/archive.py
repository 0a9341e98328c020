"""The backup file. Every later release must read every format that an earlier one wrote."""

import contextlib
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import IO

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
def writing(path: Path) -> Iterator[zipfile.ZipFile]:
    """The file appears whole or not at all, readable by its owner alone. It has no name until it is whole."""
    with tempfile.TemporaryFile(dir=path.parent) as draft:
        with zipfile.ZipFile(
            draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            manifest = {
                "format": FORMAT,
                "release": version("floorjudge"),
                "made_at": timezone.now().isoformat(),
            }
            archive.writestr(MANIFEST, json.dumps(manifest))
            yield archive
        draft.seek(0)
        _put_in_place(draft, path)


def _put_in_place(draft: IO[bytes], path: Path) -> None:
    """A kill in this last moment leaves a file in plain sight, which the next backup replaces."""
    arriving = path.with_name(f"{path.name}.unfinished")
    arriving.unlink(missing_ok=True)
    arriving.touch(mode=0o600, exist_ok=False)
    try:
        with arriving.open("wb") as file:
            shutil.copyfileobj(draft, file)
            file.flush()
            os.fsync(file.fileno())
        arriving.replace(path)
    finally:
        arriving.unlink(missing_ok=True)


def is_backup(path: Path) -> bool:
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return False


def unpack(path: Path, scratch: Path) -> Path:
    """Gives the folder that holds its parts, each checked against its checksum on the way.

    Browsers and file managers unzip a backup, and people zip it again, or zip the folder that it is in.
    """
    try:
        folder = scratch / "backup"
        if path.is_dir():
            shutil.copytree(_only(path, MANIFEST, path).parent, folder, ignore=_only_parts)
        else:
            _extract(path, folder)
        if not _named(folder, MANIFEST):
            _extract(_only(folder, "*.zip", path), folder := scratch / "inner")
        manifest = _only(folder, MANIFEST, path)
        _check_format(path, manifest)
        return manifest.parent
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError):
        raise _not_a_backup(path) from None


def _only_parts(folder: str, names: list[str]) -> list[str]:
    """What to leave behind, where a backup was unzipped among other things."""
    parts = (MANIFEST, DATABASE, FILES, SECRET_KEY)
    return [name for name in names if name not in parts] if MANIFEST in names else []


def _extract(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        needed = sum(member.file_size for member in archive.infolist())
        if needed > shutil.disk_usage(folder.parent).free:
            raise BackupError(f"{path} unpacks to {needed // 2**20} MB, and the disk has no room for that")
        for member in archive.infolist():
            member.filename = member.filename.replace("\\", "/")  # as PowerShell writes them
            archive.extract(member, folder)  # it keeps every name inside the folder


def _named(folder: Path, pattern: str) -> list[Path]:
    """Without the shadow that macOS adds for each file."""
    return [each for each in folder.rglob(pattern) if each.is_file() and not each.name.startswith("._")]


def _only(folder: Path, pattern: str, given: Path) -> Path:
    found = _named(folder, pattern)
    if len(found) > 1:
        raise BackupError(f"{given} holds {len(found)} backups. Take out the one to restore")
    if not found:
        raise _not_a_backup(given)
    return found[0]


def _check_format(path: Path, manifest_file: Path) -> None:
    with manifest_file.open("rb") as file:
        manifest = json.loads(file.read(_MOST_MANIFEST_BYTES))
    if manifest["format"] > FORMAT:
        raise BackupError(f"{path} was made by Floorjudge {manifest['release']}. Upgrade to restore it")
    if not manifest_file.with_name(DATABASE).is_file():
        raise _not_a_backup(path)


def _not_a_backup(path: Path) -> BackupError:
    return BackupError(f"{path} is not a Floorjudge backup, or is damaged")
