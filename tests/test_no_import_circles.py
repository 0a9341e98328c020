"""No module imports itself by way of others. Imports for typing, and those inside functions, count."""

import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

SETTINGS = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))


def a_circle(*packages):
    """Each module in it imports the next. Empty if there is none."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    importers = {module: graph.find_modules_that_directly_import(module) for module in sorted(graph.modules)}
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_the_source_has_no_import_circle():
    assert a_circle(*SETTINGS["tool"]["importlinter"]["root_packages"]) == []


def test_a_circle_of_late_imports_is_found(tmp_path, monkeypatch):
    modules = {
        "__init__": "",
        "board": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from ring import effect\n",
        "effect": "def run():\n    from ring import game\n",
        "game": "from ring import board\n",
    }
    (tmp_path / "ring").mkdir()
    for name, code in modules.items():
        (tmp_path / "ring" / f"{name}.py").write_text(code, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(a_circle("ring")) == {"ring.board", "ring.effect", "ring.game"}
