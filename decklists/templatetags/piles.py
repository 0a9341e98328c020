from collections.abc import Sequence
from typing import Any

from django import template
from django.template.context import Context

from cards.templatetags.card_tiles import card_by_id
from decklists.building import faults
from decklists.presenting import Pile, ShownReport

register = template.Library()


@register.simple_tag(takes_context=True)
def laid_out(
    context: Context, game: str, piles: Sequence[Pile], report: ShownReport | None = None
) -> list[tuple[Pile, list[tuple[Any, ...]]]]:
    """Each pile's rows, with the severity of their fault and the line that counts them, where known."""
    at_fault, lines = {}, report.counted_lines() if report and context.get("editable") else {}
    if report:
        cards = [(row, card_by_id(context, game, row.card_id)) for pile in piles for row in pile.rows]
        at_fault = faults(cards, (finding for problem in report.problems for finding in problem.findings))
    return [
        (
            pile,
            [
                (row, at_fault.get((row.name, row.code), ""), lines.get((row.name, row.code)))
                for row in pile.rows
            ],
        )
        for pile in piles
    ]
