"""“How does this battle end?” It is a dispute whose only action is one attack."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cards.catalogue.games import PALWORLD
from judge.engine.kernel.dispute import Action, Answer, Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import PIECE_ID
from judge.engine.kernel.sheet import Listed, Sheet
from judge.engine.kernel.steps import opponent
from judge.engine.palworld.abilities import Act
from judge.engine.palworld.actions import ATTACK
from judge.engine.palworld.board import SOUL_LIMIT
from judge.engine.palworld.rules import PalworldRules
from judge.replay.board_changes import Draft
from judge.replay.replaying import Replayed

_BLOCK, _QUICK = "block", "quick step"
_NO_BLOCK, _PASS = "none", "pass"
ROLES = ("attacker", "target", "blocker", "quick", "no-quick")


def is_battle_question(dispute: Dispute) -> bool:
    (first, *others) = dispute.branches
    is_short = dispute.game == PALWORLD and not others and len(first.actions) <= 1
    return is_short and all(ATTACK.read(action.text) for action in first.actions)


def is_quick(rules: PalworldRules, card: Any) -> bool:
    script = rules.scripts.get(card.function)
    return bool(script and any(isinstance(each, Act) and each.quick for each in script.abilities))


@dataclass(frozen=True)
class Battle:
    """Who plays which part, read from the dispute."""

    current: Replayed

    @cached_property
    def sheet(self) -> Sheet[Any]:
        return self.current.rules.read_sheet(self.current.dispute.board)

    @property
    def action(self) -> Action | None:
        return next(iter(self.current.dispute.branches[0].actions), None)

    @property
    def defender(self) -> str:
        return opponent(self.sheet.turn)

    @property
    def attacker(self) -> Listed[Any] | None:
        """Until there is an attack, it is the turn player's latest Pal."""
        own = [
            each for each in self.sheet.pieces if each.player == self.sheet.turn and each.card.kind == "Pal"
        ]
        return self._piece(self._word("attacker")) if self.action else next(reversed(own), None)

    @property
    def target(self) -> Listed[Any] | None:
        return self._piece(self._word("target"))

    @property
    def is_at_player(self) -> bool:
        return self._word("target").upper() == self.defender

    @property
    def blocker(self) -> Listed[Any] | None:
        return next((self._piece(value) for value in self._answers(_BLOCK)), None)

    @property
    def quick_cards(self) -> list[str]:
        return [value for value in self._answers(_QUICK) if value != _PASS]

    def _answers(self, key: str) -> list[str]:
        given = [each for each in self.action.answers if each.key == key] if self.action else []
        return [each.value for each in sorted(given, key=lambda each: each.occurrence)]

    def _word(self, slot: str) -> str:
        return (ATTACK.read(self.action.text) or {})[slot] if self.action else ""

    def _piece(self, text: str) -> Listed[Any] | None:
        if found := PIECE_ID.match(text):
            return next((each for each in self.sheet.pieces if each.id == found[1].lower()), None)
        return next(
            (each for each in self.sheet.pieces if text in (each.card.name, each.card.main_name)), None
        )


def cast(current: Replayed, draft: Draft, role: str, zone: str, value: str) -> Dispute:
    """Gives a part to a card that is in play, to a new one, or to nobody."""
    was = Battle(current)
    parts = {
        "attacker": was.attacker.id if was.attacker else "",
        "target": was.target.id if was.target else was.defender * was.is_at_player,
        "blocker": was.blocker.id if was.blocker else "",
    }
    quick = was.quick_cards
    if role not in ROLES or not (role == "attacker" or parts["attacker"]):
        raise ValidationError(_("Tap the attacker first."))
    if role == "quick":
        quick = [*quick, draft.written_name(value)]
        draft.values.setdefault(f"{was.defender} standing souls", _all_souls(draft, was.defender))
    elif role == "no-quick":
        quick = [name for place, name in enumerate(quick) if str(place) != value]
    else:
        parts[role] = _cast_card(draft, role, zone, value, was.defender)
    if role in ("blocker", "quick"):
        parts["target"] = parts["target"] or was.defender
    return _staged(current, draft.dispute, quick, **parts)


def settled(current: Replayed, changed: Dispute) -> Dispute:
    """After a change to the board, a card that has gone loses its part."""
    was, now = Battle(current), Battle(Replayed(current.rules, changed))
    if not was.action:
        return changed
    if not (now.attacker and now.attacker.player == now.sheet.turn and (now.target or now.is_at_player)):
        return changed.with_actions(0, ())
    if was.blocker and not now.blocker:
        return changed.answering(0, 0, Answer(_BLOCK, 1, _NO_BLOCK))
    return changed


def _all_souls(draft: Draft, player: str) -> str:
    """A cost is taken as paid, unless the judge says how many souls stood."""
    return draft.values.get(f"{player} souls", str(SOUL_LIMIT))


def _cast_card(draft: Draft, role: str, zone: str, value: str, defender: str) -> str:
    if value in ("", defender) or value in draft.cards:
        return value
    piece_id = draft.place(zone, value)
    if role == "attacker":
        draft.values["turn"] = zone[0]
    elif role == "target" and draft.cards[piece_id].card.kind == "Pal":
        draft.cards[piece_id].details["rested"] = ""  # as a Pal must usually be, to be attacked
    return piece_id


def _staged(
    current: Replayed, dispute: Dispute, quick: list[str], attacker: str, target: str, blocker: str
) -> Dispute:
    if not (attacker and target):
        return dispute.with_actions(0, ())
    rules, was = current.rules, Battle(current)
    sheet = rules.read_sheet(dispute.board)
    names = {each.id: f"{each.id} {each.card.name}" for each in sheet.pieces}
    if attacker not in names:
        raise UnreadableError(_("Tap the attacker first."))
    text = ATTACK.write(player=sheet.turn, attacker=names[attacker], target=names.get(target, target))
    own = [Answer(_BLOCK, 1, names.get(blocker, _NO_BLOCK))]
    own += [Answer(_QUICK, number, name) for number, name in enumerate([*quick, _PASS], 1)]
    # The other answers were about the battle as it was, unless it has only gained a Quick card.
    is_same = was.action and was.action.text == text and own[0] in was.action.answers
    earlier = was.action.answers if was.action and is_same and quick[:-1] == was.quick_cards else ()
    action = Action(text, (*own, *(each for each in earlier if each.key not in (_BLOCK, _QUICK))))
    return dispute.with_actions(0, (action,))


def without_unused(current: Replayed) -> Dispute:
    """No block and no Quick card are filled in beforehand, and a battle may end before it asks."""
    for played in current.trace().played:
        unused = [each for each in played.unused if each.value in (_NO_BLOCK, _PASS)]
        kept = tuple(each for each in played.action.answers if each not in unused)
        return current.dispute.with_actions(0, (replace(played.action, answers=kept),))
    return current.dispute
