"""The code and templates that a view can reach, found by following names through the source.

It errs towards too much: a method counts if its class is reached and anything reached uses that name.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from django.template.backends.django import get_installed_libraries
from django.template.loader import get_template

ROOT = Path(__file__).resolve().parents[2]

_TEMPLATE_NAME = re.compile(r"[\w/]+\.html")
_TAG = re.compile(r"\{[{%].*?[%}]\}")
_LOAD = re.compile(r"\{% load (.*?) %\}")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
# Django reads these classes' members itself, without our naming them.
_READ_WHOLE = re.compile(r"(Form|Field|Choices|Enum|Error|Node)\b")


class Module:
    def __init__(self, path: Path) -> None:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        self.definitions = {name: node for node in tree.body for name in _names_bound_by(node)}
        self.imports = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }


class Reach:
    def __init__(self, roots: Iterable[str], *, leaving_out: Iterable[str] = ()) -> None:
        """Each is a template's name, or the dotted name of something at the top of a module."""
        self.code: dict[ast.AST, str] = {}
        """Statements, each with its module."""
        self.templates: dict[str, str] = {}
        self._seen, self._words = set(leaving_out), set[str]()
        self._members: list[tuple[str, str, ast.AST]] = []
        self._libraries = dict[str, Module]()
        self._installed = get_installed_libraries()
        for root in roots:
            self._follow(root)
        while self._follow_words():
            pass

    def _follow(self, name: str) -> None:
        if name in self._seen:
            return
        self._seen.add(name)
        if name.endswith(".html"):
            self._read_template(name)
            return
        home, _, own = name.rpartition(".")
        if not (module := _module(home)):
            return
        if isinstance(node := module.definitions.get(own), ast.ClassDef):
            self._read_class(home, node)
        elif node:
            self._read_code(home, node)
        elif own in module.imports:
            self._follow(module.imports[own])

    def _follow_words(self) -> bool:
        """Members of classes, and template tags, are used by name alone. Says whether it found more."""
        before = len(self._words), len(self.code)
        for home, name, node in list(self._members):
            if name in self._words:
                self._read_code(home, node)
        for home, library in list(self._libraries.items()):
            for word in self._words & library.definitions.keys():
                self._follow(f"{home}.{word}")
        return before != (len(self._words), len(self.code))

    def _read_template(self, name: str) -> None:
        self.templates[name] = source = Path(get_template(name).origin.name).read_text(encoding="utf-8")  # type: ignore[attr-defined]
        tags = " ".join(_TAG.findall(source))
        self._words.update(re.findall(r"\w+", _QUOTED.sub("", tags)))
        for loaded in " ".join(_LOAD.findall(tags)).split():
            if library := _module(home := self._installed.get(loaded, "")):
                self._libraries[home] = library
        for other in _TEMPLATE_NAME.findall(tags):
            self._follow(other)

    def _read_class(self, home: str, node: ast.ClassDef) -> None:
        bases = " ".join(map(ast.unparse, node.bases))
        if _READ_WHOLE.search(bases):
            self._read_code(home, node)
            return
        for base in node.bases:
            self._read_code(home, base)
        for member in node.body:
            for name in _names_bound_by(member):
                if _is_model_field(member):
                    self._members.append((home, f"get_{name}_display", member))
                elif name.startswith("__"):
                    self._read_code(home, member)
                else:
                    self._members.append((home, name, member))

    def _read_code(self, home: str, statement: ast.AST) -> None:
        if statement in self.code:
            return
        self.code[statement] = home
        imports = module.imports if (module := _module(home)) else {}
        for node in ast.walk(statement):
            match node:
                case ast.Name(name):
                    self._follow(f"{home}.{name}")
                case ast.Attribute(ast.Name(owner), name) if _module(imports.get(owner, "")):
                    self._follow(f"{imports[owner]}.{name}")
                case ast.Attribute(_, name):
                    self._words.add(name)
                case ast.Constant(str(text)) if _TEMPLATE_NAME.fullmatch(text):
                    self._follow(text)
                case ast.Constant(str(text)) if ".forms" in home:  # a form names a model's field
                    self._words.add(f"get_{text}_display")


@cache
def _module(name: str) -> Module | None:
    """None unless it is ours."""
    stem = ROOT.joinpath(*name.split("."))
    paths = (stem.with_name(f"{stem.name}.py"), stem / "__init__.py") if name else ()
    # Some file systems would open `player.py` for the class `Player`.
    return next((Module(path) for path in paths if name.islower() and path.is_file()), None)


def _names_bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.Assign([target, *_]) | ast.AnnAssign(target):
            yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _is_model_field(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("models.")
