import re
from collections import Counter
from html import unescape
from random import Random
from uuid import uuid4

import pytest
from django.urls import reverse
from rest_framework.test import APIClient

from events.models import Role
from events.services import lists, players, rounds
from judge.deckchecks import services
from judge.deckchecks.models import DeckCheck
from judge.deckchecks.policy import pick_tables
from judge.floor.models import PenaltyStep
from judge.floor.services.penalties import act_on_penalty
from tests.builders import make_event, make_staff
from tests.decklists.checking import palworld_deck, pokemon_deck


def seated(players_in_order):
    return {
        table: players_in_order[2 * table - 2 : 2 * table]
        for table in range(1, len(players_in_order) // 2 + 1)
    }


@pytest.mark.parametrize(("decks", "round_count"), [(8, 3), (64, 6), (1000, 9)])
def test_a_pick_each_round_reaches_a_tenth_of_the_decks_with_no_repeat(decks, round_count):
    rng, checked = Random(decks), []
    for rounds_left in range(round_count, 0, -1):
        tables = seated(rng.sample(range(decks), decks))
        for table in pick_tables(tables, checked, decks, rounds_left, rng):
            checked += tables[table]
    assert len(set(checked)) == len(checked)
    assert decks / 10 <= len(checked) <= decks / 10 + 2 * round_count


def test_every_table_is_as_likely_as_another():
    rng = Random(1)
    picks = Counter(pick_tables(seated(range(8)), [], 8, 3, rng)[0] for _ in range(2000))
    assert all(420 < picks[table] < 580 for table in (1, 2, 3, 4))


def test_a_table_with_one_fresh_deck_is_the_last_resort_and_one_with_none_is_never_picked():
    assert pick_tables(seated(range(4)), [0, 1, 2], 4, 1, Random(1)) == [2]
    assert pick_tables(seated(range(4)), [0, 1, 2, 3], 4, 1, Random(1)) == []


@pytest.fixture
def playing(organiser):
    def start(game, deck, **fields):
        event = make_event(organiser, game, **fields)
        for number in range(4):
            players.register(None, event, deck, name=f"Player N{number}")
        rounds.publish(organiser, rounds.draft_round(organiser, event, 1, seed=1))
        return event

    return start


def filled_in(page, figures=(), **others):
    """Ticks every pile, and types the figures given by card name."""
    form = page.context["form"]
    data = {"list_check": form.list_check_id, **others}
    for row, matches, counted in (line for _, _, lines in form.piles for line in lines):
        data |= {counted.name: figures[row.name]} if row.name in figures else {matches.name: "on"}
    return data


def penalty_link(result):
    return unescape(re.search(r'href="([^"]+)">(Go on to the|Give a) penalty', result.text)[1])


def checked(client, actor, player, figures=(), **others):
    url = services.begin(actor, player).get_absolute_url()
    return client.post(url, filled_in(client.get(url), figures, **others), follow=True)


def test_a_random_check_goes_from_the_count_to_the_penalty_and_the_time(staff_client, playing):
    event = playing("pokemon", pokemon_deck("4 Ultra Ball"))
    board = staff_client.post(reverse("deckchecks:pick", args=[event.code]), follow=True)
    first, second = board.context["page"]
    assert first.match == second.match

    url = first.get_absolute_url()
    found = filled_in(staff_client.get(url), {"Ultra Ball": 3}, unlisted="1 Switch")
    result = staff_client.post(url, found, follow=True)
    assert "Ultra Ball: 4 listed, 3 counted." in result.text
    assert "not on the list: 1 Switch" in result.text
    assert "4 listed, 3 counted" in staff_client.get(penalty_link(result)).text

    staff_client.post(reverse("deckchecks:extend", args=[event.code, first.id]), {"minutes": 7})
    first.match.refresh_from_db()
    assert (first.match.extra_minutes, services.progress_of(event)) == (7, (1, 1, 4))

    staff_client.post(reverse("deckchecks:pick", args=[event.code]))
    assert sorted(DeckCheck.objects.values_list("player", flat=True)) == sorted(
        p.id for p in event.players.all()
    )
    assert (
        "has been checked or picked"
        in staff_client.post(reverse("deckchecks:pick", args=[event.code]), follow=True).text
    )


@pytest.mark.parametrize(
    ("copies", "figures", "failed", "infraction"),
    [
        (4, {}, [], ""),
        (4, {"Soul": 9}, [], "palworld:penalty:3.1.1.3"),
        (5, {}, [], "palworld:penalty:3.1.1.2"),
        (5, {"Soul": 0}, [], "palworld:penalty:3.1.1.4"),
        (4, {}, [2], "palworld:penalty:3.1.2"),
    ],
)
def test_the_likely_palworld_infraction(
    staff_client, organiser, playing, copies, figures, failed, infraction
):
    player = playing("palworld", palworld_deck(f"{copies} EBP01-007")).players.first()
    url = services.begin(organiser, player).get_absolute_url()
    staff_client.post(url, filled_in(staff_client.get(url), figures, failed_checks=failed))
    assert DeckCheck.objects.finished().get().infraction == infraction


def test_no_pile_counts_as_right_by_default_and_a_changed_list_is_noticed(staff_client, organiser, playing):
    player = playing("pokemon", pokemon_deck("4 Ultra Ball")).players.first()
    url = services.begin(organiser, player).get_absolute_url()
    ticked = filled_in(staff_client.get(url))
    assert "Still open: Dreepy" in staff_client.post(url, {"list_check": ticked["list_check"]}).text

    lists.submit_list(organiser, player, "# amended\n" + pokemon_deck("4 Ultra Ball"), "Tidied")
    refused = staff_client.post(url, ticked).text
    assert ("list changed" in refused, refused.count(" checked>")) == (True, 3)
    assert not DeckCheck.objects.finished().exists()


def test_a_second_judge_cannot_overwrite_a_count(staff_client, organiser, playing):
    url = services.begin(organiser, playing("pokemon", pokemon_deck()).players.first()).get_absolute_url()
    page = staff_client.get(url)
    staff_client.post(url, filled_in(page))
    assert "already recorded" in staff_client.post(url, filled_in(page, {"Dreepy": 0})).text
    assert DeckCheck.objects.get().problems == []


def test_deck_checks_through_the_api_are_for_judges(organiser, playing):
    event, api = playing("pokemon", pokemon_deck()), APIClient()
    url = f"/api/events/{event.code}/deck-checks/"
    api.force_authenticate(make_staff(event, Role.SCOREKEEPER))
    assert (api.get(url).status_code, api.post(f"{url}pick/").status_code) == (403, 403)
    api.force_authenticate(make_staff(event, Role.JUDGE))
    player = api.post(f"{url}pick/").json()[0]["player"]
    count = {
        "player": player,
        "list_check_id": api.get(f"/api/events/{event.code}/players/{player}/list/").json()["id"],
    }
    assert "2 piles" in api.post(url, {**count, "counted": [1]}).text
    assert api.post(url, {**count, "counted": [1, 58]}).json()["infraction"] == "pokemon:penalty:5.6.1"


def test_a_check_is_punished_once_unless_that_is_withdrawn(staff_client, organiser, playing):
    event = playing("pokemon", pokemon_deck("4 Ultra Ball"))
    player, api = event.players.first(), APIClient()
    result = checked(staff_client, organiser, player, {"Ultra Ball": 3})
    check, url = result.context["check"], f"{penalty_link(result)}&infraction=deck.vague"
    first, second = ({"key": uuid4(), "rank": "warning"} for _ in range(2))
    assert [staff_client.post(url, first).status_code for _ in range(2)] == [302, 302]
    assert "already entered a Warning" in staff_client.post(url, second).text
    assert "already entered a Warning" in staff_client.get(url, follow=True).text
    assert "Go on to the penalty" not in staff_client.get(check.get_absolute_url()).text

    api.force_authenticate(organiser)
    route = f"/api/events/{event.code}/deck-checks/{check.id}/penalty/"
    decision = {"player": player.id, "infraction": "deck.vague", "rank": "warning"}
    assert api.post(route, decision).status_code == 400
    act_on_penalty(organiser, event.penalties.get(), PenaltyStep.Action.WITHDRAWN, "Wrong row")
    assert api.post(route, decision).json()["id"] == DeckCheck.objects.get().penalty_id


@pytest.mark.parametrize(
    ("deck", "outcome", "why"),
    [
        ("", "Cannot verify", "handed in no list"),
        (pokemon_deck("4 Zzyzx Qwerty"), "Cannot verify", "Zzyzx Qwerty"),
        (pokemon_deck("4 Ultra Ball"), "Deck in order", "against version 1"),
    ],
)
def test_a_deck_is_in_order_only_against_a_known_list(staff_client, organiser, playing, deck, outcome, why):
    event = playing("pokemon", deck)
    result = checked(staff_client, organiser, event.players.first()).text
    board = staff_client.get(reverse("deckchecks:board", args=[event.code])).text
    assert why in result
    for page in (result, board):
        assert set(re.findall("Cannot verify|Deck in order", page)) == {outcome}


@pytest.mark.parametrize(
    ("game", "failed", "infraction"),
    [("pokemon", 0, "marked"), ("pokemon", 1, "marked"), ("pokemon", 3, "deck"), ("palworld", 0, "marked")],
)
def test_marks_open_their_own_infraction(staff_client, organiser, playing, game, failed, infraction):
    player = playing(game, {"pokemon": pokemon_deck, "palworld": palworld_deck}[game]()).players.first()
    result = checked(staff_client, organiser, player, failed_checks=[failed])
    assert staff_client.get(penalty_link(result)).context["infraction"].id == infraction


def test_the_time_given_back_keeps_to_the_cap(staff_client, organiser, playing):
    event = playing("pokemon", pokemon_deck(), level="championship")
    check = checked(staff_client, organiser, event.players.first()).context["check"]
    url = reverse("deckchecks:extend", args=[event.code, check.id])
    refused = staff_client.post(url, {"minutes": 17}).text
    assert ("more than 16 minutes" in refused, 'value="17"' in refused) == (True, True)
    assert not check.match.extensions.exists()
    staff_client.post(url, {"minutes": 17, "override": "on"})
    assert check.match.extensions.get().minutes == 17
