"""A made-up site with a row in every table. A new model needs a row here."""

import json

from django.contrib.auth.models import Group, Permission
from django.test import Client
from rest_framework.authtoken.models import Token

from cards.services import import_files
from events.models import Role, TomWatch
from events.services import clock, merging, mirror, phones, reports, rosters, rounds
from events.tom.writing import write_tdf
from floorjudge.models import Receipt
from foundation.jobs.recovery import give_up_on
from judge.floor.services import staffing, tables
from tests.access.scene import set_scene
from tests.builders import make_event
from tests.cards.mock_sources import NEW_CARDS, NEW_SET
from tests.events.days import draft, match_of, play_out
from tests.events.tom.samples import tom_event, tom_pod


def fill_site():
    import_files(None, [("sets", json.dumps([NEW_SET]).encode()), ("cards", json.dumps(NEW_CARDS).encode())])
    scene = set_scene()
    organiser, judge = scene.staff[Role.ORGANISER], scene.staff[Role.JUDGE]
    match = match_of(scene.event.rounds.last(), scene.child)
    reports.report_result(scene.child, match, match.win_for(scene.child.id))
    tables.set_watching(judge, match, True)
    staffing.set_post(organiser, scene.event, judge, tables="1-2")
    staffing.set_players_may_call(organiser, scene.event, True)
    for paused in (True, False):
        clock.set_paused(organiser, match.round, paused)

    phones.remember(scene.child, [])
    merging.keep_apart(organiser, scene.event.store, [scene.child.regular_id, scene.opponent.regular_id])

    play_out(organiser, make_event(organiser, "palworld", 5, name="帕鲁 Cup", planned_rounds=2, cut_size=2))

    mirrored = make_event(organiser, name="Mirrored")
    received = mirrored.tom_files.create(content=write_tdf(tom_event("ABCD", tom_pod("ABCD", "A>B C>D"))))
    mirror.apply_file(organiser, received.id)
    TomWatch.objects.create(event=mirrored, path=r"C:\TOM\event.tdf", set_by=organiser)

    waiting = make_event(organiser, player_count=2, name="Not begun")
    rounds.discard_draft(organiser, draft(organiser, waiting))  # leaves a used id above the highest row's
    give_up_on(rosters.start_import(organiser, waiting, b"Name\nLate Comer\n"))  # its upload is kept

    Client().force_login(organiser)
    Token.objects.create(user=organiser, key="0" * 40)
    Receipt.objects.create(form="0" * 64, contents="1" * 64, status=302, location="/")
    group = Group.objects.create(name="Unused")
    group.permissions.add(Permission.objects.first())
    judge.groups.add(group)
    judge.user_permissions.add(Permission.objects.first())
