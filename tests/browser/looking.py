import os
from pathlib import Path


def look(page, name, *, full_page=True):
    """Saves a screenshot where SCREENSHOTS names a folder, for a person to look over."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=full_page)
