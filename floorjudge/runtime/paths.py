"""Where an installation keeps its data. Commands read this without starting Django."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    named = os.environ.get("FLOORJUDGE_DATA")
    return Path(named).expanduser().resolve() if named else user_data_path("floorjudge", appauthor=False)


def sqlite_file() -> Path:
    return data_folder() / "floorjudge.sqlite3"


def backups_folder() -> Path:
    return data_folder() / "backups"


def secret_key_file() -> Path:
    return data_folder() / "secret-key"


def stored_secret_key() -> str:
    """Made on first start, and readable by its owner alone."""
    path = secret_key_file()
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=path.parent)
        draft = Path(name)
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(secrets.token_urlsafe(50))
        try:
            os.link(draft, path)  # unlike a rename, fails if another process got there first
        except FileExistsError:
            pass
        except OSError:  # a file system without links, such as a FAT memory stick
            draft.replace(path)
        draft.unlink(missing_ok=True)
    return path.read_text(encoding="ascii").strip()
