"""Readings as text. Only terms and plain values are read back; nothing is evaluated."""

import ast
from typing import Any

from judge.engine.pokemon.state.text import KNOWN_TERMS, Reading


def write_reading(reading: Reading) -> str:
    return repr(reading)


def read_reading(text: str) -> Reading:
    return tuple(_built(ast.parse(text, mode="eval").body))


def _built(node: ast.expr) -> Any:
    if isinstance(node, ast.Tuple):
        return tuple(map(_built, node.elts))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        named = {str(keyword.arg): _built(keyword.value) for keyword in node.keywords}
        return KNOWN_TERMS[node.func.id](*map(_built, node.args), **named)
    return ast.literal_eval(node)
