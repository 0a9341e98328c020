"""What players and spectators see: records, rounds, search, paths, the projector and opened lists."""

import re
from dataclasses import replace

import pytest
from django.test import Client

from events.queries.swiss_input import standings_of
from events.services import announcements, clock, players, results
from events.services.mirror import apply_file
from events.swiss.game_scores import Games
from events.swiss.notes import common_stage
from events.tom.records import FINISHED_STAGE, RUNNING_STAGE
from events.tom.writing import write_tdf
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, draft, enter, match_of, play, play_out, publish
from tests.events.tom.samples import tom_event, tom_pod


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def page(event, path, client=None):
    response = (client or Client()).get(event.get_absolute_url() + path)
    assert response.status_code == 200
    return response.text


def rows(html, tag="tr"):
    """Without the headings."""
    html = re.sub(r"<thead>.*?</thead>", "", html, flags=re.S)
    return [words(row) for row in re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html, re.S)]


@pytest.fixture
def four(organiser):
    """Whoever entered first always wins."""
    event = make_event(organiser, planned_rounds=3, best_of=3)
    return event, enter(organiser, event, 4, MASTERS)


def test_every_round_keeps_the_records_that_its_players_sat_down_with(organiser, four):
    event, (best, *_) = four
    first = match_of(publish(organiser, event), best)
    results.enter_result(
        organiser, first, first.win_for(best.id), 0, games=Games(2, 1).seen_by(is_first=first.first == best)
    )
    assert "Win" not in rows(page(event, "pairings/"))[0]  # until the round has finished
    other = first.round.matches.get(outcome="")
    results.enter_result(organiser, other, "first", 0)
    publish(organiser, event)
    assert re.fullmatch(rf"P00 Test 1–0–0 \d {other.first.name} 1–0–0", rows(page(event, "pairings/"))[0])
    assert re.fullmatch(
        r"P00 Test 0–0–0 \d P0\d Test 0–0–0 Win 2–1", rows(page(event, "pairings/?round=1"))[0]
    )
    assert any(row.endswith("P00 Test 0–0–0 Loss 1–2") for row in rows(page(event, "pairings/?round=1")))


def test_a_draft_is_no_round_to_the_public(organiser, four):
    event, (best, *_) = four
    play(organiser, event)
    draft(organiser, event)
    assert "Round 1 pairings" in page(event, "pairings/?round=2")
    assert "Round 2" not in page(event, f"standings/{best.id}/")
    api = f"/api/events/{event.code}/pairings/?round="
    assert (len(Client().get(f"{api}1").json()), Client().get(f"{api}2").status_code) == (4, 400)


def test_the_seat_has_both_records_and_follows_a_correction_to_the_opponents(organiser, four):
    event, (best, *_) = four
    other = play(organiser, event).matches.exclude(seats__player=best).get()
    publish(organiser, event)
    before = Client().get(f"{best.secret_url}seat/")
    assert "Your record: 1–0–0 Opponent: 1–0–0" in words(before.text)
    results.enter_result(organiser, other, "tie", other.version, "Misread slip")
    after = Client().get(f"{best.secret_url}seat/", headers={"If-None-Match": before["ETag"]})
    assert "Your record: 1–0–0 Opponent: 0–0–1" in words(after.text)


def test_a_path_runs_through_the_cut_and_the_bracket_links_to_it(organiser):
    event = make_event(organiser, planned_rounds=2, cut_size=2)
    best, *_ = enter(organiser, event, 4, MASTERS)
    play_out(organiser, event)
    path = [row for row in rows(page(event, f"standings/{best.id}/"), "li") if row.startswith("Round")]
    assert [re.sub(r" · Table \d P0\d Test", "", row) for row in path] == [
        "Round 1 Win 1–0–0",
        "Round 2 Win 2–0–0",
        "Round 3 (Final) Win",
    ]
    assert page(event, "bracket/").count(f'standings/{best.id}/" class="won') == 1


@pytest.mark.parametrize("path", ["pairings/", "standings/"])
def test_a_search_finds_a_child_by_full_name_and_answers_a_wrong_guess_alike(organiser, path):
    event = make_event(organiser)
    players.register_names(organiser, event, "Mia Keller\nMia Park\n佐藤太郎\nBo Day")
    play(organiser, event)

    def found(name):
        return rows(page(event, f"{path}?name={name}"))

    assert len(found("Mia Keller")) == len(found("佐藤太郎")) == 1
    assert found("Mia Keller") == found("Mia Kunz") != found("Mia Park")
    assert found("佐藤太郎") == found("佐藤花子")
    assert found("Keller") == found("太郎") == []
    assert len(found("mia")) == 2


def test_a_reader_far_down_the_list_has_their_row_on_top(organiser):
    event = make_event(organiser, player_count=20)
    last = players.register(organiser, event, name="Zoë Ünal")
    publish(organiser, event)
    (phone := Client()).get(last.secret_url)
    shown = rows(page(event, "pairings/", phone))
    assert shown[0] == shown[-1]
    assert shown[0].startswith("Zoë Ü.")
    assert rows(page(event, "pairings/")) == shown[1:]


def test_each_of_three_lookalikes_is_told_which_they_are(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "佐藤太郎\n佐藤花子\n佐藤健一")
    pages = [Client().get(each.secret_url).text for each in event.players.order_by("id")]
    told = [re.search(r"you are <strong>(.*?)<", each)[1] for each in pages]
    assert told == ["佐藤…", "佐藤… (2)", "佐藤… (3)"]


def test_an_east_asian_initial_has_no_full_stop(organiser):
    event = make_event(organiser)
    assert players.register(organiser, event, name="佐藤 太郎").public_name == "佐藤 太…"


def test_the_cut_line_passes_over_players_who_have_dropped(organiser):
    event = make_event(organiser, player_count=6, planned_rounds=3, cut_size=2)
    play(organiser, event)
    assert rows(page(event, "standings/"))[2] == "Top 2 cut, as things stand"
    for place in standings_of(event)[:2]:  # of the three winners, which lets in the best loser
        players.set_dropped(organiser, place.player, True)
    assert rows(page(event, "standings/"))[4] == "Top 2 cut, as things stand"


def test_standings_open_on_the_readers_division_and_a_search_covers_all(organiser):
    event = make_event(organiser, by_division=True)
    child, *_ = enter(organiser, event, 2, JUNIOR, "J")
    enter(organiser, event, 2, MASTERS, "M")
    play(organiser, event)
    (phone := Client()).get(child.secret_url)
    assert "J00 T." in page(event, "standings/", phone)
    assert "J00 T." not in page(event, "standings/")
    assert "Juniors" in rows(page(event, "standings/?name=J00"))[0]


def on_screen(event, query=""):
    return re.findall(r"<strong>(.*?)</strong>", page(event, f"projector/{query}").split('class="names')[1])


def test_each_screen_has_its_letters(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "Ann Lee\nÉmile Roy\nŁukasz Nowak\nMia Park\nZoë Day\n佐藤太郎")
    publish(organiser, event)
    assert on_screen(event, "?letters=A-L") == ["Ann L.", "Émile R.", "Łukasz N."]
    assert on_screen(event, "?letters=m–z") == ["Mia P.", "Zoë D.", "佐藤…"]
    assert len(on_screen(event, "?letters=Z-A")) == 6
    assert "is not a range of letters" in page(event, "projector/?letters=Z-A")
    assert ["other scripts" in page(event, f"projector/?letters={each}") for each in ("A-L", "M-Z")] == [
        False,
        True,
    ]


def test_every_screen_has_the_whole_standings_and_no_letters_over_them(organiser):
    event = make_event(organiser, planned_rounds=3)
    enter(organiser, event, 10, MASTERS)
    play(organiser, event)
    assert len(on_screen(event, "?letters=A-M")) == 10
    assert 'class="letters"' not in page(event, "projector/?letters=A-M")


def test_the_seat_names_the_final_and_ends_on_a_place_that_follows_a_correction(organiser):
    event = make_event(organiser, planned_rounds=2, cut_size=2)
    best, *_ = enter(organiser, event, 4, MASTERS)

    def seat():
        return words(Client().get(f"{best.secret_url}seat/").text)

    play(organiser, event, 2)
    assert "Final standings" not in seat()
    final = match_of(publish(organiser, event), best)
    assert seat().startswith("Round 3 (Final)")
    assert "Leave the event" in Client().get(best.secret_url).text
    results.enter_result(organiser, final, final.win_for(best.id), final.version)
    assert "Leave the event" not in Client().get(best.secret_url).text
    assert "Final standings Place 1 You finished first. Congratulations! Your Swiss record: 2–0–0" in seat()
    assert "Table" not in seat()
    final.refresh_from_db()
    results.enter_result(organiser, final, final.loss_for(best.id), final.version, "Misread slip")
    assert "Place 2 Your event is over." in seat()


@pytest.mark.parametrize(
    ("notes", "stage"),
    [
        (["Juniors Final", "Seniors Final", "Seniors Third place"], "Final"),
        (["Semi-final", "Semi-final"], "Semi-final"),
        (["Juniors Final", "Seniors Semi-final"], ""),
        (["Juniors Final", "Seniors Top 16"], ""),
    ],
)
def test_a_round_has_a_stage_only_if_every_division_is_at_it(notes, stage):
    assert common_stage(notes) == stage


def test_the_projector_drops_a_finished_tables_extension_and_ends_on_the_final_standings(organiser, four):
    event, _ = four
    match = publish(organiser, event).matches.get(table=1)
    clock.extend_time(organiser, match, 5, "")
    announcements.post(organiser, event, "Lunch until 13:30")
    seen = Client().get(address := f"{event.get_absolute_url()}projector/")
    assert "Table 1 +5" in seen.text
    assert "Lunch until 13:30" in seen.text
    results.enter_result(organiser, match, match.win_for(min(match.player_ids)), match.version)
    refreshed = Client().get(address, headers={"If-None-Match": seen["ETag"]})
    assert (refreshed.status_code, "Table 1 +5" in refreshed.text) == (200, False)
    other = match.round.matches.get(table=2)
    results.enter_result(organiser, other, other.win_for(min(other.player_ids)), other.version)
    assert "Standings after round 1" in page(event, "projector/")
    play_out(organiser, event)
    assert "Final standings" in page(event, "projector/")
    assert on_screen(event) == ["P00 Test", "P01 Test", "P02 Test", "P03 Test"]


@pytest.mark.parametrize(
    ("stage", "title"), [(RUNNING_STAGE, "Standings after round 1"), (FINISHED_STAGE, "Final standings")]
)
def test_a_mirrored_event_is_over_when_tom_says_so(organiser, stage, title):
    event = make_event(organiser, level="challenge")
    tom = replace(tom_event("ABCD", tom_pod("ABCD", "A>B C>D")), stage=stage)
    apply_file(organiser, event.tom_files.create(content=write_tdf(tom)).id, confirmed=True)
    assert title in page(event, "projector/")


def test_the_chart_counts_lists_joins_reprints_and_follows_a_new_list(organiser):
    event = make_event(organiser, lists_public=True)
    players.register(
        None, event, "2 Ultra Ball MEG 131\n2 Ultra Ball SVI 196\n1 Zzyzx Secret", name="Zed Adams"
    )
    players.register(None, event, "1 Ultra Ball MEG 131\n3 Dreepy TWM 128", name="Young, Ann")

    def chart(query=""):
        return [row for row in rows(page(event, f"lists/{query}"), "li") if "%" in row]

    assert chart() == ["Ultra Ball MEG 131 100% ×2.5", "Dreepy TWM 128 50% ×3.0"]
    assert chart("?kind=Pokémon") == ["Dreepy TWM 128 50% ×3.0"]
    players.register(None, event, "4 Dreepy TWM 128", name="Bo Park")
    assert chart() == ["Dreepy TWM 128 67% ×3.5", "Ultra Ball MEG 131 67% ×2.5"]
    for listed in (page(event, "lists/"), page(event, "lists/all.csv")):  # the order tells of no surname
        assert listed.index("Ann Y.") < listed.index("Bo P.") < listed.index("Zed A.")
