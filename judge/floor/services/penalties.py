"""Giving a penalty, and what can happen to it afterwards."""

from dataclasses import dataclass, field
from uuid import UUID, uuid4

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from events.models import Event, Match, Player
from events.permissions import May, require, role_of
from events.queries.tables import current_match_of
from events.services.locking import lock
from events.services.versions import note_change, subject_of
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.floor.models import Penalty, PenaltyStep
from judge.floor.policy.advice import Advice, Earlier, advise
from judge.floor.policy.penalties import LOSS_RANKS, PRIZE_RANKS, Infraction, Rank, Row, policy
from judge.floor.services import effects
from judge.rulings.library import citation

Action = PenaltyStep.Action
State = Penalty.State


@dataclass(frozen=True)
class Decision:
    infraction: str
    """The id of a row in the game's table."""
    rank: str
    note: str = ""
    deviation: str = ""
    judges_present: str = ""
    match: int | None = None
    """The match that the judge was looking at, which a late delivery must still reach."""
    is_for_next_match: bool | None = None
    """Left out, a loss falls on the match in progress, or else on the next. If unclear, it is refused."""
    decides_match: bool = False
    drops_player: bool | None = None
    key: UUID = field(default_factory=uuid4)


def penalties_in(event: Event) -> QuerySet[Penalty]:
    return event.penalties.select_related("player", "judge", "match__round", "lands_on__round")


def history_of(player: Player | None) -> list[Earlier]:
    in_force = player.penalties.filter(state__in=Penalty.IN_FORCE) if player else []
    return [Earlier(penalty.rank, penalty.category) for penalty in in_force]


def advice_for(event: Event, infraction: Infraction, row: Row, history: list[Earlier]) -> Advice:
    return advise(policy(event.game), infraction, row, event.level, history)


def is_head_judge(user: User, event: Event) -> bool:
    return role_of(user, event) in May.OVERRULE.value


@transaction.atomic
def give_penalty(actor: User, player: Player, decision: Decision) -> Penalty:
    """One that needs the head judge waits for them, and acts on nothing until then."""
    require(actor, player.event, May.JUDGE)
    event = lock(player.event)
    if sent_before := Penalty.objects.filter(key=decision.key).first():
        if (sent_before.player, sent_before.infraction, sent_before.rank) != (
            player,
            decision.infraction,
            decision.rank,
        ):
            raise ValidationError(
                _("This form has already recorded another penalty. Open the assistant again.")
            )
        return sent_before
    rules, is_head = policy(event.game), is_head_judge(actor, event)
    infraction, row, is_deviation = _checked(event, player, decision)
    match = _match(player, decision)
    is_playing = bool(match and match.second_id)
    if decision.rank in PRIZE_RANKS and not is_playing:
        raise ValidationError(
            {"rank": _("A Prize penalty applies to a game in progress, and they have none.")}
        )
    is_for_next = decision.rank in LOSS_RANKS and (
        not is_playing or _is_for_next_match(decision, match, player, row)
    )
    drops = row.drops if decision.drops_player is None else decision.drops_player
    cited = citation(row.source)
    penalty = Penalty.objects.create(
        key=decision.key,
        event=event,
        player=player,
        match=match,
        judge=actor,
        infraction=row.id,
        title=f"{infraction.title}: {row.answer[0].lower()}{row.answer[1:]}"
        if row.answer
        else infraction.title,
        category=infraction.category,
        severity=row.severity,
        source=row.source,
        edition=cited.edition if cited else "",
        rank=decision.rank,
        note=decision.note,
        deviation=decision.deviation if is_deviation else "",
        judges_present=decision.judges_present,
        is_for_next_match=is_for_next,
        decides_match=decision.decides_match
        and not is_for_next
        and decision.rank in (Rank.GAME_LOSS, *PRIZE_RANKS),
        drops_player=decision.rank == Rank.BARRED or (drops and decision.rank == Rank.MATCH_LOSS),
        is_tardiness=row.is_tardiness,
        state=State.PROPOSED if decision.rank in rules.needs_head_judge and not is_head else State.GIVEN,
        is_unreported=decision.rank in rules.reported_to_head_judge and not is_head,
    )
    _log(actor, penalty, Action.ENTERED, "")
    if penalty.is_in_force:
        effects.apply(actor, penalty)
    penalty.refresh_from_db()
    return penalty


def open_actions(actor: User, penalty: Penalty) -> list[Action]:
    """A judge may withdraw their own, unless it is one that the head judge decides."""
    is_head, state = is_head_judge(actor, penalty.event), penalty.state
    is_own_to_withdraw = penalty.judge_id == actor.pk and (
        state == State.PROPOSED
        or (state == State.GIVEN and penalty.rank not in policy(penalty.event.game).needs_head_judge)
    )
    is_open = {
        Action.CONFIRMED: is_head and state == State.PROPOSED,
        Action.NOTED: is_head and state == State.GIVEN and penalty.is_unreported,
        Action.UPHELD: is_head and state == State.APPEALED,
        Action.APPEALED: state == State.GIVEN,
        Action.WITHDRAWN: state != State.WITHDRAWN and (is_head or is_own_to_withdraw),
    }
    return [action for action in is_open if is_open[action]]


@transaction.atomic
def act_on_penalty(
    actor: User, penalty: Penalty, action: Action, note: str = "", is_for_next_match: bool | None = None
) -> Penalty:
    """A penalty under appeal stays in force until it is withdrawn.

    Confirming one whose match has since been decided needs `is_for_next_match`.
    """
    require(actor, penalty.event, May.JUDGE)
    penalty = penalties_in(lock(penalty.event)).get(id=penalty.id)
    if action not in open_actions(actor, penalty):
        if action != Action.APPEALED and not is_head_judge(actor, penalty.event):
            raise PermissionDenied(_("Only the head judge may do that."))
        raise ValidationError(
            _("That cannot be done now. The penalty is: %s.") % penalty.get_state_display().lower()
        )
    if action == Action.WITHDRAWN and not note.strip():
        raise ValidationError({"note": _("Give a reason for withdrawing it.")})
    if action == Action.CONFIRMED and effects.has_been_overtaken(penalty):
        _redirect(penalty, is_for_next_match)
    was_in_force = penalty.is_in_force
    penalty.state = {Action.APPEALED: State.APPEALED, Action.WITHDRAWN: State.WITHDRAWN}.get(
        action, State.GIVEN
    )
    penalty.is_unreported &= action == Action.APPEALED
    penalty.save()
    _log(actor, penalty, action, note)
    if penalty.is_in_force != was_in_force:
        (effects.undo if was_in_force else effects.apply)(actor, penalty)
    penalty.refresh_from_db()
    return penalty


def _redirect(penalty: Penalty, is_for_next_match: bool | None) -> None:
    if is_for_next_match is None:
        message = _("That match has a result now. Say whether this is for that match or their next.")
        raise ValidationError({"is_for_next_match": message})
    if is_for_next_match:
        # A Prize penalty belongs to one game, so all that it can do is leave the result alone.
        penalty.is_for_next_match, penalty.decides_match = penalty.rank in LOSS_RANKS, False


def _checked(event: Event, player: Player, decision: Decision) -> tuple[Infraction, Row, bool]:
    rules = policy(event.game)
    if decision.infraction not in rules.rows:
        raise ValidationError({"infraction": _("That is not in this game's penalty table.")})
    if decision.rank not in rules.ranks:
        raise ValidationError({"rank": _("This game's penalties are: %s.") % ", ".join(rules.ranks)})
    infraction, row = rules.rows[decision.infraction]
    is_deviation = decision.rank not in advice_for(event, infraction, row, history_of(player)).supported
    if is_deviation and row.is_fixed:
        raise ValidationError({"rank": _("The guide allows no other penalty for this.")})
    if is_deviation and not decision.deviation.strip():
        raise ValidationError({"deviation": _("That is not what the guide suggests here. Give your reason.")})
    if decision.rank == Rank.DISQUALIFICATION:
        if not decision.note.strip():
            raise ValidationError({"note": _("Say what happened: a disqualification has to be reported.")})
        if event.level in rules.panel_levels and not decision.judges_present.strip():
            raise ValidationError({"judges_present": _("At this level three judges must agree. Name them.")})
    return infraction, row, is_deviation


def _is_for_next_match(decision: Decision, match: Match | None, player: Player, row: Row) -> bool:
    is_for_next = decision.is_for_next_match
    if is_for_next is None:
        is_for_next = effects.falls_on_next(match, player, is_tardiness=row.is_tardiness)
    if is_for_next is None:
        message = _("Their match has a result. Say whether the loss is for that match or the next.")
        raise ValidationError({"is_for_next_match": message})
    return is_for_next


def _match(player: Player, decision: Decision) -> Match | None:
    if decision.match is None:
        return current_match_of(player)
    match = Match.with_undone.filter(id=decision.match, round__published_at__isnull=False).first()
    if match is None or player.id not in match.player_ids:
        raise ValidationError(_("%s did not play in that match.") % player)
    return match


def _log(actor: User, penalty: Penalty, action: Action, note: str) -> None:
    penalty.steps.create(action=action, by=actor, note=note)
    what = _("marked the penalty “%s”") % action.label
    note_change(actor, penalty.event, subject_of(penalty), what)
    record(actor, f"penalty.{action}", penalty.event.scope, penalty=penalty.id)
