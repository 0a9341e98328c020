"""Turns a setting into a dispute, and plays it."""

from collections.abc import Iterator, Sequence
from typing import Any

from cards.catalogue.games import PALWORLD
from judge.ask.palworld.staging.choosing import Chooser
from judge.ask.palworld.staging.performance import Performance, Played
from judge.ask.palworld.staging.setting import Actor, Deed, Setting, blank
from judge.ask.palworld.staging.ways import says
from judge.engine.kernel.dispute import Action, Branch, Dispute, Entry
from judge.engine.kernel.rules import AnyRules, Resolution
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.palworld.board import SOUL_LIMIT

_EACH_SIDE = {"life": "10", "souls": "10", "standing souls": "10", "material": "9", "ingredient": "9"}
_UNNAMED = {"hand": "3 unknown", "deck": "30 unknown", "graveyard": "none"}


def perform(rules: AnyRules, setting: Setting) -> Performance:
    return _Stage(rules, setting).perform()


def side_of(deed: Deed) -> Player:
    return (deed.actor.side if deed.actor else deed.player) or "A"


class _Stage:
    def __init__(self, rules: AnyRules, setting: Setting) -> None:
        self.rules = rules
        self.setting = setting
        self.actors = [*setting.actors, *self._helpers()]
        self.ids: dict[Actor, list[str]] = {}
        self.entries = tuple(self._entries())
        self.start = self.board = rules.build_board(rules.read_sheet(self.entries))
        self.played: list[Played] = []

    def perform(self) -> Performance:
        for deeds in _with_responses(self.setting.deeds):
            if not self._carry_out(deeds):
                break
        actions = tuple(action for action, _, _ in self.played)
        dispute = Dispute(PALWORLD, "", ("", ""), self.entries, (Branch(actions=actions),))
        return Performance(self.rules, self.setting, dispute, self.start, self.played, self.ids)

    def _helpers(self) -> Iterator[Actor]:
        """Blank Pals to be assigned or butchered, and one for a forced choice to fall on."""
        for deed in () if self.setting.is_bare else self.setting.deeds:
            side, way = side_of(deed), deed.way
            if way and deed.actor:
                yield from (blank(side) for _ in range(way.helpers - bool(deed.payer)))
                if way.can("harm") and not (deed.aim and deed.aim.side != side):
                    yield blank(opponent(side))

    def _place(self, actor: Actor) -> str:
        first = next((deed for deed in self.setting.deeds if deed.actor is actor), None)
        is_played = actor.card.kind == "Event" or (first and first.move in ("play", "respond"))
        return actor.place or ("hand" if is_played else "base")

    def _entries(self) -> Iterator[Entry]:
        first = self.setting.deeds[0] if self.setting.deeds else Deed("end")
        turn = opponent(side_of(first)) if first.is_out_of_turn else side_of(first)
        lines = {"turn": turn, "night": "no", "earlier this turn": "nothing else"}
        for player in PLAYERS:
            lines |= {f"{player} {key}": value for key, value in _EACH_SIDE.items()}
            lines |= {f"{player} {zone}": self._pile(player, zone) for zone in _UNNAMED}
            lines[f"{player} has played"] = "yes"
        lines |= {
            key: value for key, value in self.setting.entries.items() if key.split()[-1] not in _UNNAMED
        }
        yield from (Entry(key, value) for key, value in lines.items())
        for actor in self.actors:
            if self._place(actor) == "base":
                yield from (self._in_base(actor) for _ in range(actor.copies))

    def _pile(self, player: Player, zone: str) -> str:
        named = [
            actor.card.name
            for actor in self.actors
            if (actor.side or "A") == player and self._place(actor) == zone
            for _ in range(actor.copies)
        ]
        played = [
            deed.actor for deed in self.setting.deeds if deed.actor and deed.move in ("play", "respond")
        ]
        # An unnamed card in the hand could turn out to be the one that is played from somewhere else.
        is_closed = zone == "hand" and any(each.place in ("graveyard", "deck") for each in played)
        others = "none" if is_closed else self.setting.entries.get(f"{player} {zone}", _UNNAMED[zone])
        return ", ".join([*named, others])

    def _in_base(self, actor: Actor) -> Entry:
        player = actor.side or "A"
        piece_id = f"{player.lower()}{1 + sum(map(len, self.ids.values()))}"
        self.ids.setdefault(actor, []).append(piece_id)
        details = ["rested"] * is_rested(actor, self.setting)
        details += [f"damage {actor.damage}"] * bool(actor.damage) + [f"has {actor.keyword}"] * bool(
            actor.keyword
        )
        return Entry(f"{player} base", "; ".join([f"{piece_id} {actor.card.name}", *details]))

    def _carry_out(self, deeds: Sequence[Deed]) -> bool:
        deed, player = deeds[0], side_of(deeds[0])
        if (player != self.board.turn) != deed.is_out_of_turn and not self._act(
            f"{self.board.turn} ends the turn"
        ):
            return False
        cost = (deed.actor.card.cost or 0) if deed.actor and deed.move == "play" else 0
        is_short = cost > (self.board.side(player).standing_souls or 0)
        if is_short and f"{player} standing souls" not in self.setting.entries:
            self._act(f"judge sets {player} standing souls to {SOUL_LIMIT}")
        return self._act(self._written(deed), deeds)

    def _written(self, deed: Deed) -> str:
        player = side_of(deed)
        if deed.move == "end" or deed.actor is None:
            return f"{player} pays to draw" if deed.move == "draw" else f"{player} ends the turn"
        if deed.move == "attack":
            target = self._piece(deed.target) if deed.target else opponent(player)
            return f"{player} attacks {target} with {self._piece(deed.actor)}"
        if deed.move == "use":
            return f"{player} uses {self._piece(deed.actor, fresh=True)}"
        return f"{player} plays {deed.actor.card.name}"

    def _piece(self, actor: Actor, *, fresh: bool = False) -> str:
        """With several copies, each use goes to the next."""
        ids = [each for each in self.ids.get(actor, ()) if self.board.piece(each)]
        uses = sum(bool(deed and deed.actor is actor and deed.move == "use") for _, _, deed in self.played)
        return f"{ids[uses % len(ids) if fresh else 0]} {actor.card.name}" if ids else actor.card.name

    def _act(self, text: str, deeds: Sequence[Deed] = ()) -> bool:
        command, script = self.rules.read_action(text), deeds or [Deed("end")]
        chooser = Chooser(script, self.ids, self.setting.answers, insists=False)
        resolution = self.rules.resolve(self.board, command, chooser)
        if chooser.was_refused and not chooser.has_aimed:
            chooser = Chooser(script, self.ids, self.setting.answers, insists=True)
            resolution = self.rules.resolve(self.board, command, chooser)
        self._note_arrivals(resolution)
        self.board = resolution.board
        self.played.append(
            Played(Action(text, tuple(chooser.recorded)), resolution, deeds[0] if deeds else None)
        )
        return resolution.stop is None

    def _note_arrivals(self, resolution: Resolution[Any]) -> None:
        known = {each for ids in self.ids.values() for each in ids}
        arrived = {piece.id: piece for step in resolution.steps for piece in step.board.pieces}
        for piece in (piece for piece in arrived.values() if piece.id not in known):
            owners = [a for a in self.actors if a.card == piece.card and (a.side or "A") == piece.player]
            if owners:
                self.ids.setdefault(min(owners, key=self.ids.__contains__), []).append(piece.id)


def is_rested(actor: Actor, setting: Setting) -> bool:
    """Where the question does not say, a Pal is rested if the deeds or its own text need it to be."""
    if actor.rested is not None or not actor.is_pal:
        return bool(actor.rested)
    if any(deed.actor is actor or actor in (deed.blocker, deed.payer) for deed in setting.deeds):
        return False
    attackers = [deed.actor for deed in setting.deeds if deed.move == "attack" and deed.actor]
    is_target = any(deed.target is actor for deed in setting.deeds)
    if is_target or (actor.has("taunt") and attackers):
        return not any(attacker.has("assault") for attacker in attackers)
    is_stood = any(deed.aim is actor and deed.way and deed.way.can("stand") for deed in setting.deeds)
    return is_stood or says(actor.card, "while this card is rested")


def _with_responses(deeds: Sequence[Deed]) -> Iterator[list[Deed]]:
    grouped: list[list[Deed]] = []
    for deed in deeds:
        if deed.move == "respond" and grouped:
            grouped[-1].append(deed)
        else:
            grouped.append([deed])
    return iter(grouped)
