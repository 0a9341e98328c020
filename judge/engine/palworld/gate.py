"""The one place that says whether something may be done to a card or a player, and why not."""

from foundation.languages.marking import say
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import NO_LIFE_FOR_OPPONENT, Deed, Forbid
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Scene

_CANNOT_BEATS_CAN = "palworld:cr:1.3.3"
_DEEDS: dict[Deed, str] = {
    "be attacked": say("be attacked"),
    "be chosen": say("be chosen"),
    "block": say("block"),
    "stand": say("stand"),
    "stand in the stand phase": say("stand in the stand phase"),
    "be assigned": say("be assigned"),
    "gain life": say("gain life"),
}
_OWN_RULES: dict[Deed, str] = {"be attacked": "palworld:cr:9.2.4.1", "block": "palworld:cr:9.4.2"}


def barrier(game: Game, deed: Deed, subject: Piece | Player, by: Piece | None = None) -> Breach | None:
    """`by` is the attacker, the card whose effect it is, or the structure."""
    if not isinstance(subject, Piece):
        return _against_player(game, deed, subject)
    for forbid, holder, origin in layers.in_force(game, Forbid):
        if forbid.deed != deed:
            continue
        scene = Scene(game, holder)
        if forbid.who.test(scene, subject) and (not forbid.by or (by and forbid.by.test(scene, by))):
            game.applied(holder, forbid)
            cause = origin or (layers.OWN_TEXT if holder.id == subject.id else str(holder))
            message = _refusal(subject, deed, by if forbid.by else None, cause)
            return Breach(message, _OWN_RULES.get(deed, _CANNOT_BEATS_CAN))
    return None


def _refusal(subject: Piece, deed: Deed, by: Piece | None, cause: str) -> str:
    if by is None:
        return say(
            "{subject} cannot {deed}, because of {cause}.", subject=subject, deed=_DEEDS[deed], cause=cause
        )
    if deed == "be assigned":
        return say(
            "{subject} cannot be assigned to {by}, because of {cause}.", subject=subject, by=by, cause=cause
        )
    return say(
        "{subject} cannot {deed} by {by}, because of {cause}.",
        subject=subject,
        deed=_DEEDS[deed],
        by=by,
        cause=cause,
    )


def _against_player(game: Game, deed: Deed, player: Player) -> Breach | None:
    if deed == "gain life":
        for holder in layers.holders(game, NO_LIFE_FOR_OPPONENT, opponent(player)):
            game.applied(holder, NO_LIFE_FOR_OPPONENT)
            return Breach(
                say("Player {player} gains no life, because of {holder}.", player=player, holder=holder),
                _CANNOT_BEATS_CAN,
            )
    return None
