"""Lines that take the catalogue to understand, such as a move that goes unnamed or has a foreign name."""

from collections import defaultdict
from collections.abc import Sequence

from judge.engine.kernel.steps import Player
from judge.engine.pokemon.live.beats import PLAYS, Turn
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.printings import Printings
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.script import Move, Script
from judge.engine.pokemon.vocabulary.attacks import AttackEffect, Copy
from judge.engine.pokemon.vocabulary.forms import Usable, terms_in
from judge.engine.pokemon.vocabulary.positions import Remove


class Speller:
    def __init__(self, rules: PokemonRules, printings: Printings, turns: Sequence[Turn]) -> None:
        self._script, self._printings, self._turns = rules.library.script, printings, turns
        self._hits: dict[tuple[str, str], list[int]] = defaultdict(list)
        """The damage that each Pokémon did with each attack."""
        for event in (each for turn in turns for each in turn.events if each.is_hit):
            self._hits[event.subject.key, event.word].append(event.number)

    def turns(self, *, is_english: bool) -> list[Turn]:
        return [
            turn._replace(
                events=[self._spell(turn, at, is_english=is_english) for at in range(len(turn.events))]
            )
            for turn in self._turns
        ]

    def _spell(self, turn: Turn, place: int, *, is_english: bool) -> Event:
        event = turn.events[place]
        if event.kind == "used" and not is_english:
            return self._translated(turn, place)
        if event.kind == "played" and _is_own(turn.player, event) and not _goes_on(turn, place, "used"):
            return self._bare_attack(event)
        if event.kind == "benched" and event.place in ("", "stadium") and len(event.cards) == 1:
            return self._drawn_and_played(event)
        if event.kind == "moved" and event.cards and event.place in ("active", "bench", "stadium"):
            return _moved_in_play(event, turn.events[place - 1 : place + 2])
        return event

    def _scripts(self, event: Event) -> list[Script]:
        name = event.subject if event.kind == "used" else event.cards[0]
        return [
            self._script(card) for card in self._printings.candidates(event.player, name) if card.is_pokemon
        ]

    def _bare_attack(self, event: Event) -> Event:
        """Live writes “played X” for any move that takes X out of play. Only an attack also ends the turn."""
        scripts = self._scripts(event)
        moves = [move for script in scripts for move in script.moves]
        leaving = [move for move in moves if terms_in(move.part, Remove, Copy)]
        if not any(part.reading is None or part.forms(Usable) for each in scripts for part in each.abilities):
            leaving = leaving or [move for move in moves if move.part.reading is None]
        if not leaving:
            return event
        use = event._replace(kind="used", subject=event.cards[0], cards=(), number=0, is_bare=True)
        return _as_one_of(use, [move.attack.name for move in leaving])

    def _translated(self, turn: Turn, place: int) -> Event:
        """The catalogue has only English names for moves, so a move is known where no other can be meant."""
        event = turn.events[place]
        scripts = self._scripts(event)
        attacks = [move for script in scripts for move in script.moves]
        abilities = [part.name for script in scripts for part in script.abilities]
        if figures := self._hits.get((event.subject.key, event.word)):
            nearest = sorted(filter(_may_do_damage, attacks), key=lambda move: _distance(move, figures))
            return _as_one_of(event, [move.attack.name for move in nearest])
        has_attacked = any(each.is_hit for each in turn.events[:place])
        if has_attacked or not _is_own(turn.player, event) or _goes_on(turn, place):
            return _as_one_of(event, abilities)
        harmful = {move.attack.name for move in attacks if _may_do_damage(move)}
        if len(harmful) == 1 and any(user == event.subject.key for user, _ in self._hits):
            attacks = [move for move in attacks if move.attack.name not in harmful]  # it has another name
        names = [move.attack.name for move in sorted(attacks, key=lambda move: bool(move.attack.damage))]
        if abilities and (turn is self._turns[-1] or _goes_on(turn, place, "used")):
            return _as_one_of(event, abilities, is_open=bool(names))
        return _as_one_of(event, names)

    def _drawn_and_played(self, event: Event) -> Event:
        card = self._printings.card(event.player, event.cards[0], "Pokémon")
        if event.place == "stadium" or card.kind == "Stadium":
            return event._replace(kind="placed", place="stadium")
        return event if card.is_pokemon else event._replace(kind="played")


def _moved_in_play(event: Event, around: Sequence[Event]) -> Event:
    if event.place == "stadium":
        return event._replace(kind="placed", player=event.owner or event.player)
    if event.place == "active":
        return event._replace(kind="switched", target=event.cards[0], cards=(), place="")
    is_half_a_switch = any(
        each.kind in ("active", "switched") or (each.kind, each.place) == ("moved", "active")
        for each in around
    )
    return event._replace(kind="noise" if is_half_a_switch else "benched")


def _is_own(player: Player, event: Event) -> bool:
    return event.player == player and not event.nested


def _goes_on(turn: Turn, place: int, *also: str) -> bool:
    later = (each for each in turn.events[place + 1 :] if _is_own(turn.player, each))
    return any(each.is_hit or each.kind in (*PLAYS, "end", *also) for each in later)


def _may_do_damage(move: Move) -> bool:
    return bool(move.attack.damage) or move.part.reading is None or bool(terms_in(move.part, AttackEffect))


def _distance(move: Move, figures: Sequence[int]) -> tuple[bool, int]:
    """An unmodelled attack fits any figure, so it is tried last."""
    printed = move.attack.damage
    gap = min(abs(int(printed) - each) for each in figures) if printed.isdigit() else 1
    return move.part.reading is None, gap


def _as_one_of(event: Event, names: Sequence[str], *, is_open: bool = False) -> Event:
    different = tuple(dict.fromkeys(names))
    if not different:
        return event
    return event._replace(word=different[0], maybe=different if is_open or different[1:] else ())
