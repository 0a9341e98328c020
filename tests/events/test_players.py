import pytest
from django.core.exceptions import PermissionDenied

from events.models import Player, Role
from events.queries.seat import seating_of
from events.queries.swiss_input import standings_of
from events.services import attendance, events, no_shows, players
from tests.builders import make_event, make_staff
from tests.events.days import audited, draft, enter, match_of, play, publish, refused, score, seated


def names(queryset):
    return list(queryset.order_by("id").values_list("name", flat=True))


def record_of(event, player):
    row = next(place.standing for place in standings_of(event) if place.player == player)
    return row.wins, row.losses, row.ties


def test_pasted_names_lose_their_numbering_and_stray_spaces(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "\ufeffAnn  Lee\r\n\r\n2) Bo\u200b Park \n- Cy")
    assert names(event.players) == ["Ann Lee", "Bo Park", "Cy"]
    with refused("Already on the list: ann lee"):
        players.register_names(organiser, event, "Di\nann lee")
    assert event.players.count() == 3


@pytest.mark.parametrize(
    ("name", "born", "shown"),
    [
        ("Ann Lee", 1990, "Ann Lee"),
        ("Ann Lee", 2008, "Ann L."),
        ("Ann Lee", None, "Ann L."),
        ("Lee, Ann", 2015, "Ann L."),
        ("山田太郎", 2015, "山田…"),
        ("山田太郎", 1990, "山田太郎"),
        ("山田 太郎", 2015, "山田 太…"),
        ("アン・リード", 2015, "アン リ…"),
        ("Ann Lee, 1234567, 2015", None, "Ann L."),
        ("Lee,Ann,27/02/2015", None, "Ann L."),
        ("1234567 Ann Lee", None, "Ann L."),
        ("Ann Lee (1234567)", 1990, "Ann Lee"),
        ("G12345678", None, "…678"),
        ("・", None, "・"),
    ],
)
def test_only_a_sure_adult_is_named_in_full(organiser, name, born, shown):
    assert Player(event=make_event(organiser), name=name, birth_year=born).public_name == shown


def test_a_form_sent_twice_registers_one_player(organiser):
    event = make_event(organiser)
    assert len({players.register(None, event, secret="s" * 32, name="Ann Lee") for _ in range(2)}) == 1


def test_a_double_registration_is_stopped_and_a_namesake_is_numbered(organiser):
    event = make_event(organiser)
    players.register(None, event, name="Sam Smith", official_id="1")
    with refused("That ID is already registered"):
        players.register(None, event, name="Other", official_id="1")
    with refused("Someone of that name"):
        players.register(organiser, event, name="sam smith")
    players.register(None, event, name="Sam Smith", official_id="2")
    players.register(None, event, name="Sam Smith", is_namesake=True)
    players.register(None, event, name="Sam Stone")
    assert [(each.label, each.public_name) for each in event.players.order_by("id")] == [
        ("Sam Smith (1)", "Sam S."),
        ("Sam Smith (2)", "Sam S. (2)"),
        ("Sam Smith (3)", "Sam S. (3)"),
        ("Sam Stone", "Sam S. (4)"),
    ]


@pytest.mark.parametrize("pair", [("山田太郎", "山田花子"), ("G11111678", "G22222678")])
def test_names_that_are_shortened_alike_are_numbered(organiser, pair):
    event = make_event(organiser)
    first, second = (players.register(None, event, name=name).public_name for name in pair)
    assert second == f"{first} (2)"


def test_a_renamed_player_is_told_apart_too(organiser):
    event = make_event(organiser)
    _, other = players.register_names(organiser, event, "Ann Lee\nBo Park")
    assert players.change_player(organiser, other, name="Ann Long").public_name == "Ann L. (2)"


def test_the_waiting_list_moves_up_in_order(organiser):
    event = make_event(organiser, player_cap=2)
    ann, _, _, di, _ = players.register_names(organiser, event, "Ann\nBo\nCy\nDi\nEd")
    assert seating_of(di).place_in_queue == 2
    players.set_dropped(None, ann, True)
    players.set_dropped(organiser, ann, False)
    assert names(event.players.filter(is_waiting=True)) == ["Ann", "Di", "Ed"]
    events.change_event(organiser, event, player_cap=3)
    attendance.admit(organiser, di)
    assert {player.name for player in seated(draft(organiser, event))} == {"Ann", "Bo", "Cy", "Di"}


def test_absentees_give_their_places_to_those_waiting(organiser):
    event = make_event(organiser, player_cap=2, uses_check_in=True)
    ann, _, _, di = players.register_names(organiser, event, "Ann\nBo\nCy\nDi")
    for player in (ann, di):
        attendance.set_checked_in(organiser, player, True)
    with refused("at least two players"):
        draft(organiser, event)
    assert attendance.drop_absentees(organiser, event) == 2
    assert seated(play(organiser, event)) == {ann, di}
    assert len(standings_of(event)) == 2
    with refused("already been paired"):
        attendance.set_checked_in(organiser, ann, False)


def test_a_late_entrant_loses_the_rounds_so_far_and_adds_none(organiser):
    event = make_event(organiser, player_count=8)
    play(organiser, event, 2)
    with refused("Registration has closed"):
        players.register(None, event, name="Late Comer")
    late = players.register(organiser, event, name="Late Comer")
    assert late in seated(play(organiser, event))
    assert sum(record_of(event, late)) == 3
    assert record_of(event, late)[1] >= 2
    with refused("All the rounds have been played"):
        draft(organiser, event)
    players.register(organiser, event, name="Far Too Late")
    assert [each.get("overrides") for each in audited(event, "player.registered")] == [
        "pokemon:tournament:5.2.2",
        None,
        None,
    ]


def test_a_player_who_returns_loses_the_round_they_missed(organiser):
    event = make_event(organiser, player_count=8)
    best = event.players.earliest("id")
    play(organiser, event)
    players.set_dropped(None, best, True)
    assert best not in seated(play(organiser, event))
    assert record_of(event, best) == (1, 0, 0)
    with refused("Ask the staff"):
        players.set_dropped(None, best, False)
    players.set_dropped(organiser, best, False)
    play(organiser, event)
    assert record_of(event, best) == (2, 1, 0)


def test_self_drop_can_be_turned_off(organiser):
    event = make_event(organiser, player_count=2, players_may_drop=False)
    with refused("Ask the staff"):
        players.set_dropped(None, event.players.first(), True)


def test_a_disqualification_costs_the_match_and_the_place_until_it_is_undone(organiser):
    event = make_event(organiser, player_count=8)
    cheat = event.players.earliest("id")
    play(organiser, event)
    round_ = publish(organiser, event)
    with pytest.raises(PermissionDenied):
        players.disqualify(make_staff(event, Role.JUDGE), cheat, "Cheating")
    with refused("Give a reason"):
        players.disqualify(organiser, cheat, " ")
    players.disqualify(organiser, cheat, "Cheating")
    match = match_of(round_, cheat)
    assert match.outcome == match.loss_for(cheat.id)
    assert [place.player for place in standings_of(event)].count(cheat) == 0
    with refused("only if the disqualification is undone"):
        players.set_dropped(organiser, cheat, False)

    players.undo_disqualification(organiser, cheat, "Appeal upheld")
    assert (match_of(round_, cheat).outcome, cheat.dropped_at) == ("", None)
    assert record_of(event, cheat) == (1, 0, 0)


def test_no_shows_are_swept_up_in_one_go_or_not_at_all(organiser):
    event = make_event(organiser, player_count=6)
    round_ = publish(organiser, event)
    one, two, three = round_.matches.all()
    assert no_shows.sweep_no_shows(organiser, round_, [one.first_id, *two.player_ids]) == 3
    assert list(round_.matches.values_list("outcome", flat=True)) == ["second", "double-loss", ""]
    assert event.players.filter(tardy=True, dropped_at__isnull=False).count() == 3
    with refused("already a result at: Table 1"):
        no_shows.sweep_no_shows(organiser, round_, [three.first_id, one.second_id])
    score(organiser, round_)
    assert seated(draft(organiser, event)) == {one.second, three.first, three.second}


def test_a_birth_year_outside_the_pods_divisions_is_warned_of(staff_client, organiser):
    event = make_event(organiser, level="cup")
    enter(organiser, event, 6, 1990)
    publish(organiser, event)
    player = event.players.first()
    for year, is_warned in [(1991, False), (2017, True)]:
        details = {"name": player.name, "birth_year": year}
        page = staff_client.post(player.get_absolute_url(), details, follow=True)
        assert ("no top cut in it" in page.text) == is_warned
