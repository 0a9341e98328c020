from datetime import date, timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.utils import timezone

from events.models import Match, Role, Seat
from events.permissions import May, abilities
from events.services import events, staff
from events.services.samples import add_sample_events
from foundation.accounts.models import User
from tests.builders import make_event, make_staff
from tests.events.days import audited, draft, enter, play, refused


def test_whoever_creates_an_event_organises_it_with_the_games_defaults(organiser):
    event = make_event(organiser, "palworld")
    assert (event.format, event.level, event.staff.get().role) == ("constructed", "1", Role.ORGANISER)


def test_an_account_made_by_invitation_cannot_create_events(db):
    with pytest.raises(PermissionDenied):
        make_event(User.objects.create_user("guest"))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"game": "chess"}, "The game must be one of"),
        ({"time_zone": "Mars/Olympus"}, "not a time zone"),
        ({"level": "3"}, "Use one of: league"),
        ({"structure": "ladder"}, "Use one of: swiss"),
        ({"banned_cards": ["Ultra Bowl"]}, "No card is called: Ultra Bowl"),
        ({"table_ranges": "9-3"}, "must run upwards"),
        ({"cut_size": 1}, "A cut takes from 2"),
        ({"phase_one_rounds": 3}, "Two phases need"),
        ({"double_loss_at_time": True}, "does not have that"),
        ({"game": "palworld", "paired_in": "tom"}, "does not have that"),
        ({"game": "palworld", "by_division": True}, "does not have that"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(organiser, fields, words):
    with refused(words):
        make_event(organiser, **fields)


def test_a_change_is_audited_with_what_it_replaced(organiser):
    event = make_event(organiser)
    events.change_event(organiser, event, name="Renamed", best_of=1)
    assert audited(event, "event.changed") == [{"name": ["Test Open", "Renamed"]}]


def test_some_changes_come_too_late(organiser):
    event = make_event(organiser, player_count=8)
    play(organiser, event, 2)
    for fields, words in (
        ({"planned_rounds": 1}, "2 rounds have already been paired"),
        ({"game": "palworld"}, "cannot be changed"),
        ({"level": "cup"}, "age divisions"),
    ):
        with refused(words):
            events.change_event(organiser, event, **fields)


def test_divisions_follow_the_date_into_the_next_season(organiser):
    event = make_event(organiser, date=date(2026, 8, 31))
    (player,) = enter(organiser, event, 1, 2014)
    assert player.division == "junior"
    events.change_event(organiser, event, date=date(2026, 9, 1))
    assert event.players.get().division == "senior"


def test_each_role_has_its_own_abilities(organiser):
    event = make_event(organiser)
    expected = {
        Role.HEAD_JUDGE: {"SEE_DESK", "JUDGE", "RUN_ROUNDS", "OVERRULE"},
        Role.JUDGE: {"SEE_DESK", "JUDGE"},
        Role.SCOREKEEPER: {"SEE_DESK", "RUN_ROUNDS"},
        Role.ORGANISER: {each.name for each in May},
    }
    for role, names in expected.items():
        member = make_staff(event, role)
        assert {name for name, has in abilities(member, event).items() if has} == names
        assert not any(abilities(member, make_event(organiser)).values())


def test_an_invitation_works_once_and_for_a_week(organiser):
    event = make_event(organiser)
    invitation, old = (staff.invite(organiser, event, Role.JUDGE) for _ in range(2))
    with refused("already on this event's staff"):
        staff.accept_invitation(organiser, invitation)
    staff.accept_invitation(User(username="first"), invitation)
    old.created_at = timezone.now() - timedelta(days=8)
    for spent in (invitation, old):
        with refused("used or has expired"):
            staff.accept_invitation(User(username="second"), spent)
    assert set(event.staff.values_list("user__username", "role")) == {
        ("organiser", "organiser"),
        ("first", "judge"),
    }


def test_only_an_organiser_removes_staff_and_never_themself(organiser):
    event = make_event(organiser)
    judge = make_staff(event, Role.HEAD_JUDGE)
    with pytest.raises(PermissionDenied):
        staff.remove_staff(judge, event.staff.get(user=organiser))
    with refused("cannot remove yourself"):
        staff.remove_staff(organiser, event.staff.get(user=organiser))
    staff.remove_staff(organiser, event.staff.get(user=judge))
    assert event.staff.count() == 1


def test_sample_events_are_added_once(organiser):
    assert add_sample_events(organiser) == add_sample_events(organiser)


def test_the_database_itself_refuses_impossible_rounds(organiser):
    event = make_event(organiser, player_count=4)
    round_ = draft(organiser, event)
    one, two = round_.matches.all()
    for write in (
        lambda: event.rounds.create(pod=round_.pod, number=1),
        lambda: Seat.objects.create(round=round_, player=one.first, match=two),
        lambda: Match.objects.create(round=round_, table=9, first=one.first, second=one.first),
        lambda: Match.objects.create(round=round_, table=1, first=one.first, second=two.first),
        lambda: [one.results.create(number=1) for _ in range(2)],
        lambda: event.players.update(official_id="1"),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            write()
