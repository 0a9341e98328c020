"""What a judge can tap on the call screen to say what went wrong."""

from functools import cache
from typing import NamedTuple

from django.utils.text import slugify

from judge.ask.stories.situations import Situation, commonest
from judge.floor.policy.penalties import Infraction, Policy, policy


class Variant(NamedTuple):
    label: str
    row: str
    """Of the penalty table. Empty where nothing was done wrong."""
    fix: str = ""
    is_ours: bool = False
    """The guide does not give this row or this fix, so it is our reading."""


class Error(NamedTuple):
    id: str
    """That of the infraction, where the table has one for this error alone."""
    name: str
    question: str
    variants: tuple[Variant, ...]
    button: str = ""
    """Empty for one that is reached from the whole table."""
    note: str = ""


@cache
def errors_of(game: str) -> dict[str, Error]:
    """The commonest first, then the rest of the table. With none known to be common, all have buttons."""
    table = policy(game)
    common = [_common(table, each) for each in commonest(game)]
    errors = {error.id: error for error in sorted(common, key=lambda error: error.button)}
    for infraction in table.infractions:
        errors.setdefault(infraction.id, _from_table(infraction, has_button=not common))
    return errors


def _from_table(infraction: Infraction, *, has_button: bool) -> Error:
    variants = tuple(Variant(row.answer, row.id) for row in infraction.rows)
    button = infraction.title if has_button else ""
    return Error(infraction.id, infraction.title, infraction.question, variants, button)


def _common(table: Policy, situation: Situation) -> Error:
    order = ["", *table.rows]
    variants = tuple(
        Variant(
            case.label or table.rows[case.row][1].answer,
            case.row,
            "\n".join(situation.fix_for(case)),
            situation.is_unlisted or situation.is_fix_ours or case.is_fix_ours,
        )
        for case in sorted(situation.cases, key=lambda case: order.index(case.row))
    )
    infraction, *others = {
        table.rows[each.row][0].id: table.rows[each.row][0] for each in variants if each.row
    }.values()
    is_general = infraction == table.locate(table.illegal_play)[0]
    is_its_own = (
        not others and len(variants) == len(infraction.rows) and is_general == situation.is_last_resort
    )
    id_ = infraction.id if is_its_own else slugify(situation.name)
    return Error(
        id_, situation.name, "" if others else infraction.question, variants, situation.button, situation.note
    )
