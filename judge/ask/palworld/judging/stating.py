"""What a clause says about the state of the game: night, souls, resources, and where a card is."""

from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Place, Setting
from judge.engine.palworld.board import SOUL_LIMIT

_PLACES: dict[str, Place] = {
    "inhand": "hand",
    "ingraveyard": "graveyard",
    "indeck": "deck",
    **dict.fromkeys(("inbase", "mybase", "theirbase"), "base"),
}
_COUNTING = ("get", "cost", "take", "lose", "draw")
"""With these verbs, a figure in what is asked is the figure to be confirmed."""
_MOST_SUPPLY, _MOST_CARDS, _MOST_DAMAGE = 99, 50, 9999


def read_state(setting: Setting, clause: Clause, *, is_asked: bool) -> None:
    is_about_night = (
        is_asked and not clause.verb and not clause.says("howmuch", "what") and not clause.has_figure
    )
    if not is_about_night and (light := clause.take("atnight", "day")):
        setting.entries["night"] = "next turn" if light == "atnight" else "no"
    if not (is_asked and clause.verb in _COUNTING and not clause.says("with")):
        _read_supplies(setting, clause)
    if clause.take("nopals"):
        setting.is_bare = True
    if clause.verb or not is_asked:
        _read_card(clause, is_asked=is_asked)


def _read_card(clause: Clause, *, is_asked: bool) -> None:
    actor = clause.object or clause.subject or clause.tool
    if actor is None:
        return
    if place := clause.take(*_PLACES):
        actor.place = _PLACES[place]
    if not clause.verb and (state := clause.take("rested", "standing")):
        actor.rested = (state == "rested") != bool(clause.take("not"))
    if not is_asked and clause.verb in ("take", "have") and (damage := clause.number("damage", "")):
        hurt = clause.subject or actor
        hurt.damage, hurt.place, clause.verb, clause.goal = min(damage, _MOST_DAMAGE), "base", "", None
        if clause.tool:
            clause.tool.place = clause.tool.place or (
                "graveyard" if clause.tool.card.kind == "Event" else "base"
            )


def _read_supplies(setting: Setting, clause: Clause) -> None:
    player = clause.player if clause.verb == "have" and clause.player else "A"
    entries: dict[str, object] = {}
    if (souls := clause.number("soul")) is not None:
        entries |= {"standing souls": min(souls, SOUL_LIMIT), "souls": min(souls, SOUL_LIMIT) or SOUL_LIMIT}
    for supply in ("material", "ingredient", "life"):
        if (amount := clause.number(supply)) is not None:
            entries[supply] = min(amount, _MOST_SUPPLY)
    for zone in ("hand", "deck", "graveyard"):
        if (size := clause.number(zone)) is not None:
            entries[zone] = f"{min(size, _MOST_CARDS)} unknown"
            # It may or may not count a card that is named.
            clause.is_doubtful |= (
                zone == "hand" and size > 0 and any(each.has("interrupt") for each in setting.actors)
            )
    spent = entries.get("material", entries.get("ingredient", clause.number("x")))
    if spent is not None:
        setting.answers["X"] = str(spent)
    if clause.take("twocards"):
        setting.answers["payment"] = "2"
    setting.entries |= {f"{player} {key}": str(value) for key, value in entries.items()}
