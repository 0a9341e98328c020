"""Fills a data folder with the access walk's scene, and with the states that it lacks.

Run as a program, it prints a real value for each part of an address.
"""

import json

from floorjudge.runtime.startup import prepare_database

LONG_NAMES = (
    "Juan Carlos Rodríguez Hernández de la Fuente",
    "Wolfeschlegelsteinhausenbergerdorff Jr",
    "佐藤 花子",
)
LONG_EVENT_NAME = "Donaudampfschifffahrtsgesellschaft Winter League Challenge, Second Night"


def set_page_scene():
    from django.contrib.auth.tokens import default_token_generator
    from django.utils.http import urlsafe_base64_encode

    from events.models import Event
    from events.services import players
    from foundation.accounts.models import User
    from foundation.jobs.models import Job
    from judge.deckchecks import services as deck_checks
    from judge.replay.services import open_dispute
    from judge.replay.worked_examples import worked_examples
    from tests.access.scene import set_scene
    from tests.builders import make_event, sample_list
    from tests.events.days import MASTERS, draft, enter, play, play_out

    scene = set_scene()
    host = scene.staff["organiser"]
    User.objects.filter(id=host.id).update(manages_site=True)
    Event.objects.update(lists_public=True)

    early = make_event(host, "palworld", name=LONG_EVENT_NAME)
    flawed = sample_list("palworld", "flawed")
    entrant = players.register(None, early, flawed, name=LONG_NAMES[0], birth_year=MASTERS)

    drafted, resting, finished = (make_event(host, best_of=3, cut_size=4) for _ in range(3))
    for event in (drafted, resting, finished):
        for name in LONG_NAMES:
            players.register(host, event, sample_list("pokemon"), name=name, birth_year=MASTERS)
        enter(host, event, 6, MASTERS)
    draft(host, drafted)
    play(host, resting)
    play_out(host, finished)

    disputes = {name: open_dispute(host, example.text).id for name, example in worked_examples().items()}
    Job.objects.filter(id=scene.parts["job_id"]).update(started_by=host)
    judge = scene.staff["judge"]
    return scene.parts | {
        "secret": scene.child.secret,
        "uidb64": urlsafe_base64_encode(str(judge.id).encode()),
        "token": default_token_generator.make_token(judge),
        "early_code": early.code,
        "early_secret": entrant.secret,
        "drafted_code": drafted.code,
        "resting_code": resting.code,
        "finished_code": finished.code,
        "open_check_id": deck_checks.begin(judge, scene.child).id,
        "battle_id": disputes["01-block-and-quick-step"],
        "attack_id": disputes["15-how-much-damage"],
        "log_id": disputes["18-live-log"],
    }


if __name__ == "__main__":
    prepare_database()
    print(json.dumps(set_page_scene(), default=str))
