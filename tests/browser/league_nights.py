"""Plays a league in the site whose data folder the environment names. Prints where to find it, as JSON."""

import json
from datetime import time, timedelta

from floorjudge.runtime.startup import prepare_database

PEOPLE = [
    ("Mia Keller", "201", 2016),
    ("Mia Kowalski", "202", 2015),
    ("Juan Carlos Rodríguez Hernández de la Fuente", "203", 1985),
    ("佐藤 花子", "204", 1992),
    *((f"{name} Sample", str(at), 1990) for at, name in enumerate(["Ada", "Bo", "Cy", "Di", "Ed"], 300)),
]
DETAILS = {
    "start_time": time(18, 30),
    "venue": "The Sample Store, 1 High Street",
    "entry_fee": "£5, or free for juniors",
    "prizes": "A pack for each win\nA promo card for everyone",
    "description": "Three rounds. Bring sleeves and dice.",
}


def main():
    prepare_database()
    from django.utils import timezone

    from events.models import Event
    from events.services import seasons
    from events.services.stores import own_store
    from foundation.accounts.models import User
    from judge.floor.services.penalties import Decision, give_penalty
    from tests.events.days import play
    from tests.events.league import night

    organiser = User.objects.get()
    season = seasons.create_season(organiser, own_store(organiser), name="Winter League")
    for week in (3, 2, 1):
        event = night(organiser, season, PEOPLE[: 10 - week], week, name=f"League night {4 - week}")
        give_penalty(
            organiser, event.players.get(official_id="202"), Decision("packed-up", "game-loss", "Left")
        )
        play(organiser, event, 3, decide=lambda match: ("first", "second", "first", "tie")[match.id % 4])
    long_ago = night(
        organiser, None, [("Gone Away", "9", 1980), ("Long Absent", "8", 1980)], name="Opening day"
    )
    Event.objects.filter(id=long_ago.id).update(date=timezone.localdate() - timedelta(days=900))
    tonight = night(organiser, season, PEOPLE, name="League night 4", **DETAILS)
    mia = tonight.players.get(official_id="202")
    found = {"event": tonight, "player": mia, "regular": mia.regular}
    print(
        json.dumps(
            {
                "own": mia.secret_url,
                "store": f"/s/{season.store.code}/",
                **{name: row.get_absolute_url() for name, row in found.items()},
            }
        )
    )


if __name__ == "__main__":
    main()
