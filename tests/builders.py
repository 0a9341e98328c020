"""Short ways to set an event up."""

from datetime import date

from events.services import events, players
from events.services.samples import SAMPLE_LISTS
from foundation.accounts.models import User

EVENT_DATE = date(2026, 12, 26)


def make_event(organiser, game="pokemon", player_count=0, **fields):
    fields = {"name": "Test Open", "date": EVENT_DATE, "time_zone": "Europe/London", **fields}
    event = events.create_event(organiser, game=game, **fields)
    if player_count:
        players.register_names(organiser, event, "\n".join(f"Player N{n:03}" for n in range(player_count)))
    return event


def make_staff(event, role):
    user = User.objects.create_user(f"{role}-{User.objects.count()}")
    event.staff.create(user=user, role=role)
    return user


def sample_list(game, kind="legal"):
    return (SAMPLE_LISTS / f"{game}-{kind}.txt").read_text(encoding="utf-8")
