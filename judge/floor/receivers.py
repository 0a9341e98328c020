"""What the floor answers when rounds are published, and when the desk would undo a penalty's work."""

from typing import Any

from django.core.exceptions import ValidationError
from django.dispatch import receiver
from django.utils.translation import gettext as _

from events import signals
from events.models import Event, Match, Player, Round
from events.services.repeating import event_repeated
from judge.floor import summoning
from judge.floor.models import FloorSettings, Penalty
from judge.floor.policy.penalties import Rank
from judge.floor.services import effects, staffing


@receiver(signals.round_published)
def land_waiting_losses(round_: Round, **kwargs: Any) -> None:
    effects.land_waiting_losses(round_)


@receiver(event_repeated)
def repeat_settings(event: Event, repeat: Event, **kwargs: Any) -> None:
    if earlier := FloorSettings.objects.filter(event=event).first():
        FloorSettings.objects.create(event=repeat, players_may_call=earlier.players_may_call)


@receiver(signals.penalty_asked)
def decides_match(match: Match, player: Player | None, **kwargs: Any) -> bool:
    deciding = match.penalties.filter(state__in=Penalty.IN_FORCE, took_match=True)
    if player:
        return deciding.filter(player=player).exists()
    return deciding.exists() or (effects.is_level(match) and match.results.reverse()[0].is_imposed)


@receiver(signals.waiting_asked)
def list_waiting_penalties(event: Event, **kwargs: Any) -> list[int | None]:
    waiting = event.penalties.filter(state__in=[Penalty.State.PROPOSED, Penalty.State.APPEALED])
    return list(waiting.values_list("match", flat=True))


@receiver(signals.calls_asked)
def list_waiting_calls(event: Event, **kwargs: Any) -> list[signals.WaitingCall]:
    return summoning.waiting_calls(event)


@receiver(signals.phones_asked)
def takes_calls_from_phones(event: Event, **kwargs: Any) -> bool:
    return staffing.players_may_call(event)


@receiver(signals.player_returning)
def keep_out(player: Player, is_reinstated: bool, **kwargs: Any) -> None:
    """A player who was dropped for lateness may turn up and go on."""
    rank = Rank.DISQUALIFICATION if is_reinstated else Rank.BARRED
    if player.penalties.filter(state__in=Penalty.IN_FORCE, rank=rank).exists():
        raise ValidationError(_("This was set by a judge. It stands until their penalty is withdrawn."))
