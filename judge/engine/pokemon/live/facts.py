"""What happened on the table, in the same terms for the engine's steps and for the log's lines."""

from collections import Counter
from functools import lru_cache

from cards.catalogue.names import fold
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.state.board import Board, Pokemon

Fact = tuple[str, str, str]
"""What happened, to which Pokémon, and with which card. The log often names the wrong player, so none is."""


def add_changes(facts: Counter[Fact], before: Board, after: Board) -> None:
    if before.stadium is not after.stadium and before.stadium:
        facts["stadium", "", fold(before.stadium.card.name)] += 1
    if before.pokemon is after.pokemon:
        return
    old = {each.id: each for each in before.pokemon}
    for new in after.pokemon:
        was = old.pop(new.id, None)
        if was is None:
            facts["entered", fold(new.card.name), ""] += 1
        elif was is not new:
            _add_differences(facts, was, new)
    for gone in old.values():
        name = fold(gone.card.name)
        facts["left", name, ""] += 1
        facts.update(("lost", name, fold(card.name)) for card in (*gone.attached, *gone.underneath) if card)


def _add_differences(facts: Counter[Fact], was: Pokemon, new: Pokemon) -> None:
    name = fold(new.card.name)
    if was.card.name != new.card.name:
        facts["became", name, ""] += 1
    if was.damage != new.damage:
        facts["hurt" if new.damage > was.damage else "healed", name, ""] += abs(new.damage - was.damage)
    if new.active and not was.active:
        facts["active", name, ""] += 1
    if was.attached != new.attached:
        had, has = (Counter(fold(card.name) for card in each.attached if card) for each in (was, new))
        facts.update(("got", name, card) for card in (has - had).elements())
        facts.update(("lost", name, card) for card in (had - has).elements())


@lru_cache(maxsize=512)
def shown_by(event: Event) -> Counter[Fact]:
    target, kind = event.target.key, event.kind
    if kind in ("counters", "shifted"):
        given = {("healed", event.subject.key, ""): 10 * event.number} if kind == "shifted" else {}
        return Counter({("hurt", target, ""): 10 * event.number, **given})
    if kind in ("took", "healed") or event.is_hit:
        return Counter({("healed" if kind == "healed" else "hurt", target, ""): event.number})
    if kind in ("attached", "detached"):
        return Counter(("got" if kind == "attached" else "lost", target, card.key) for card in event.cards)
    if kind in ("evolved", "devolved"):
        return Counter(("became", card.key, "") for card in event.cards)
    if kind == "benched" or (kind == "placed" and event.place != "stadium"):
        return Counter(("entered", card.key, "") for card in event.cards)
    if kind in ("switched", "knocked out"):
        return Counter([("active" if kind == "switched" else "left", target, "")])
    return Counter()
