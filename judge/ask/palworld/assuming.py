"""What the board took for granted, as chips that change it."""

from collections.abc import Iterator, Sequence

from cards.catalogue.palworld import PalworldCard
from judge.ask.answer import Assumption
from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import sentence

_WHOSE = {"A": "the player's", "B": "the opponent's"}
PAID = Assumption("Costs that the question leaves out can be paid, and nothing else in play matters")


def which_cards(
    chosen: Sequence[PalworldCard], possible: Sequence[Sequence[PalworldCard]]
) -> Iterator[Assumption]:
    for number, (card, cards) in enumerate(zip(chosen, possible, strict=True)):
        if others := tuple((each.number, each.name) for each in cards if each != card):
            yield Assumption(f"{card.main_name} is {card.name}", f"card{number}", others)


def on_the_board(case: Case, run: Performance) -> Iterator[Assumption]:
    for number, actor in enumerate(case.named):
        yield from _about(case, run, number, actor)
    for actor in run.setting.actors:
        if actor.is_extra and not actor.is_blank and any(deed.actor is actor for deed in run.setting.deeds):
            yield Assumption(f"{actor.name} stands in for the cause, which the question does not name")
    if any(says(actor.card, "night") for actor in case.named) and (
        "night" in case.assuming or not case.is_night_said
    ):
        is_night = bool(run.start.night_turn_ends)
        text = "It is night" if is_night else "No other effect has made it night"
        yield Assumption(text, "night", (("no", "Not night"),) if is_night else (("yes", "Night"),))
    for spent in {each.chosen.value for each in run.decisions if each.question.key.endswith(" X")}:
        if "A material" not in run.setting.entries and "A ingredient" not in run.setting.entries:
            yield Assumption(f"X is {spent}", "X", tuple((x, f"X is {x}") for x in "1234" if x != spent))
    yield PAID


def _about(case: Case, run: Performance, number: int, actor: Actor) -> Iterator[Assumption]:
    piece = run.piece(actor, run.start)
    if piece is None:
        return
    name = sentence(actor.name)
    if len(case.named) > 1 and (actor.side is None or f"side{number}" in case.assuming):
        other = "B" if piece.player == "A" else "A"
        yield Assumption(
            f"{name} is {_WHOSE[piece.player]}", f"side{number}", ((other, sentence(_WHOSE[other])),)
        )
    is_unsaid = actor.rested is None and (piece.rested or says(actor.card, "this card is rested"))
    if is_unsaid or f"rested{number}" in case.assuming:
        change = ("no", "Standing") if piece.rested else ("yes", "Rested")
        yield Assumption(
            f"{name} is {'rested' if piece.rested else 'standing'}", f"rested{number}", (change,)
        )
