"""One Save records a whole call, or none of it."""

import io
import re
from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from pypdf import PdfReader
from rest_framework.test import APIClient

from events.services import lists, players
from foundation.jobs.models import Job
from judge.floor.common_errors import errors_of
from judge.floor.models import CallRecord
from judge.floor.policy.penalties import policy
from judge.floor.services import appeals, staffing, tables
from judge.floor.services.records import Findings, save_call
from judge.privacy.erasure import erase_player, passages_naming
from tests.events.days import refused, score

State = CallRecord.State
BOTH_PENALISED = {
    "question": "She played a second Supporter",
    "asked": "q=She+played+a+second+Supporter",
    "error": "second-supporter",
    "infraction": "second-supporter.shuffled",
    "fix": "The game ends here.",
    "first-is_penalised": "on",
    "first-rank": "game-loss",
    "second-is_penalised": "on",
    "second-infraction": "missed-error",
    "second-rank": "warning",
    "minutes": 3,
    "seconds": 135,
}


class Screen:
    """The call screen as one judge has it open."""

    def __init__(self, floor, judge):
        self.client, self.url = Client(), floor.url(f"matches/{floor.match.id}/")
        self.client.force_login(judge)
        self.page = self.client.get(self.url)

    def save(self, entered):
        hidden = re.findall(
            r'type="hidden" name="(version|key|call|match_version)" value="([^"]*)"', self.page.text
        )
        answer = self.client.post(self.url, dict(hidden) | entered)
        if answer.status_code == 200:
            self.page = answer
        return answer


def test_one_save_records_the_answer_the_fix_both_penalties_and_the_time(floor):
    call, screen = tables.log_call(floor.head, floor.match), Screen(floor, floor.head)
    sent_twice = [screen.save(BOTH_PENALISED).url for _ in range(2)]
    record = CallRecord.objects.get()
    assert sent_twice == [record.get_absolute_url()] * 2
    assert (record.call, bool(record.call.closed_at), record.length) == (call, True, "2:15")
    assert (record.error, record.answer["infraction"]) == ("Playing a second Supporter", "second-supporter")
    given = {(each.player, each.rank) for each in record.penalties.all()}
    assert given == {(floor.offender, "game-loss"), (floor.opponent, "warning")}
    assert (floor.outcome, floor.match.extensions.get()) == ("second", record.extension)
    assert "already saved another call" in screen.save(BOTH_PENALISED | {"minutes": 4}).text


def test_a_refused_part_saves_nothing_and_keeps_what_was_typed(floor):
    page = Screen(floor, floor.head).save(BOTH_PENALISED | {"second-rank": "caution"})
    assert "Give your reason" in str(page.context["form"].seats["second"].errors["deviation"])
    assert "The game ends here.</textarea>" in page.text
    stored = [floor.event.calls, floor.event.penalties, floor.match.extensions, floor.match.results]
    assert not any(each.exists() for each in stored)


@pytest.mark.parametrize(
    ("entered", "reason"),
    [
        ({}, "nothing to save"),
        ({"first-is_penalised": "on", "first-rank": "warning"}, "Say what the penalty is for"),
        ({"first-is_penalised": "on", "infraction": "markers"}, "penalty is not complete"),
        ({"first_games": 1, "second_games": 1}, "best of 1 cannot have that score"),
    ],
)
def test_an_incomplete_call_says_what_it_lacks(floor, entered, reason):
    assert reason in Screen(floor, floor.judge).save(entered).text


def test_the_second_judge_at_a_table_is_shown_the_first_ones_call_before_adding_to_it(floor):
    tables.log_call(floor.judge, floor.match)
    first, second = Screen(floor, floor.judge), Screen(floor, floor.head)
    first.save({"fix": "Put it back", "minutes": 2})
    refusal = second.save({"fix": "Leave it", "minutes": 3}).text
    assert f"{floor.judge} saved a call at this table" in refusal
    assert ("Put it back" in refusal, "Leave it</textarea>" in refusal) == (True, True)
    second.save({"fix": "Leave it"})
    assert [(each.judge, each.fix) for each in CallRecord.objects.order_by("id")] == [
        (floor.judge, "Put it back"),
        (floor.head, "Leave it"),
    ]


def test_a_penalty_given_meanwhile_is_not_given_twice_unseen(floor):
    screen = Screen(floor, floor.judge)
    floor.give("markers", "warning")
    entered = {"infraction": "markers", "first-is_penalised": "on", "first-rank": "warning"}
    assert "changed while you were looking" in screen.save(entered).text


def test_saving_leaves_another_judges_call_open(floor):
    theirs = tables.log_call(floor.head, floor.match)
    record = save_call(floor.judge, floor.match, Findings(call=theirs.id, fix="Play on"))
    assert (record.call != theirs, floor.event.calls.get(closed_at=None)) == (True, theirs)


def test_an_appeal_overturns_the_penalties_and_leaves_the_time(floor):
    Screen(floor, floor.head).save(BOTH_PENALISED)
    record = appeals.move_appeal(floor.judge, CallRecord.objects.get(), State.APPEALED, "It was her first")
    assert {each.state for each in record.penalties.all()} == {"appealed"}
    assert Screen(floor, floor.head).client.get(floor.url()).text.count("Under appeal") == 1
    with pytest.raises(PermissionDenied):
        appeals.move_appeal(floor.judge, record, State.OVERTURNED, "No")
    with refused("ruling is instead"):
        appeals.move_appeal(floor.head, record, State.OVERTURNED)
    record = appeals.move_appeal(floor.head, record, State.OVERTURNED, "The first was last turn")
    assert ({each.state for each in record.penalties.all()}, floor.outcome) == ({"withdrawn"}, "")
    assert record.extension.withdrawn_at is None


def test_overturning_reopens_a_result_until_the_event_has_moved_on(new_floor, organiser, next_round):
    floor = new_floor(best_of=3)
    Screen(floor, floor.judge).save({"first_games": 2, "second_games": 1, "outcome": "first"})
    assert floor.outcome == "first"
    appeals.move_appeal(floor.head, CallRecord.objects.get(), State.OVERTURNED, "Play the game out")
    assert floor.outcome == ""
    screen = Screen(floor, floor.judge)
    url = screen.save({"outcome": "second"}).url
    score(organiser, floor.match.round)
    next_round(floor.event)
    appeals.move_appeal(floor.head, CallRecord.objects.first(), State.OVERTURNED, "Too hasty")
    assert (floor.outcome, "It stands, because" in screen.client.get(url).text) == ("second", True)
    assert (
        "1–0–0"
        in Screen(floor, floor.judge)
        .client.get(floor.url(f"matches/{floor.event.rounds.last().matches.first().id}/"))
        .text
    )


def test_the_pdf_holds_the_whole_case(floor, finish_jobs):
    screen = Screen(floor, floor.head)
    url = screen.save(BOTH_PENALISED).url
    appeals.move_appeal(floor.judge, CallRecord.objects.get(), State.APPEALED, "It was her first")
    screen.client.post(f"{url}sheet/")
    finish_jobs()
    (sheet,) = PdfReader(io.BytesIO(Job.objects.get(task="floor.print_record").file.read())).pages
    text = " ".join(sheet.extract_text().split())
    penalties = (f"{floor.offender}: Game Loss", f"{floor.opponent}: Warning")
    for words in (
        "She played a second Supporter",
        "The game ends here.",
        *penalties,
        "+3 min",
        "It was her first",
    ):
        assert words in text


def test_erasing_a_penalised_player_empties_the_account_and_the_appeal(floor, organiser):
    Screen(floor, floor.head).save(BOTH_PENALISED | {"fix": f"{floor.offender} loses."})
    appeals.move_appeal(floor.judge, CallRecord.objects.get(), State.APPEALED, "It was her first")
    players.set_dropped(organiser, floor.offender, True)
    wordings = {each.id: "She loses." for each in passages_naming(organiser, floor.offender)}
    erase_player(organiser, floor.offender, wordings)
    record = CallRecord.objects.get()
    assert (record.question, record.fix, record.steps.get().note) == ("", "She loses.", "")


@pytest.mark.parametrize(
    ("game", "line", "meant", "question"),
    [
        ("pokemon", "4 Riolu SCR 81", "SCR 81", "How much damage does Riolu do to Dreepy?"),
        ("palworld", "4 EBP02-013", "Breathing Practice", "Can Foxparks block?"),
    ],
)
def test_ask_takes_a_name_for_the_card_on_a_list(new_floor, game, line, meant, question):
    floor = new_floor(game)
    screen = Screen(floor, floor.head)

    def board():
        return screen.client.get(f"{screen.url}ask/", {"q": question}).context["shown"].answer.dispute

    assert meant not in board()
    lists.submit_list(floor.head, floor.offender, line, reason="Handed in late")
    assert meant in board()


def test_both_phones_show_the_call_open_and_then_taken(floor):
    def shown():
        pages = (Client().get(player.secret_url).text for player in (floor.offender, floor.opponent))
        return [re.findall("has been called|has taken your table", page) for page in pages]

    staffing.set_players_may_call(floor.head, floor.event, True)
    call = tables.call_from_phone(floor.offender)
    assert shown() == [["has been called"]] * 2
    tables.take_call(floor.judge, call)
    assert shown() == [["has taken your table"]] * 2
    Screen(floor, floor.judge).save({})
    assert shown() == [[], []]


def test_the_api_saves_lists_and_appeals_a_call(floor):
    api, root = APIClient(), f"/api/events/{floor.event.code}/floor/records/"
    api.force_authenticate(floor.head)
    penalty = {"player": floor.opponent.id, "infraction": "second-energy", "rank": "double-prize"}
    call = {
        "match": floor.match.id,
        "question": "He attached a second Energy",
        "minutes": 2,
        "penalties": [penalty],
    }
    version = api.get(f"/api/events/{floor.event.code}/").json()["version"]
    sent = call | {"key": str(uuid4()), "version": version}
    saved, again = (api.post(root, sent, format="json").json() for _ in range(2))
    assert (saved["id"], saved["minutes"], saved["answer"]["penalty"]) == (again["id"], 2, "double-prize")
    assert api.post(root, call | {"version": version}, format="json").status_code == 409
    elsewhere = floor.event.players.exclude(id__in=floor.match.player_ids).first()
    wrong = call | {"penalties": [penalty | {"player": elsewhere.id}]}
    assert "did not play in that match" in api.post(root, wrong, format="json").text
    api.post(f"{root}{saved['id']}/steps/", {"state": "overturned", "note": "It was an Ability"})
    (listed,) = api.get(root).json()
    assert (listed["state"], listed["penalties"][0]["state"]) == ("overturned", "withdrawn")


@pytest.mark.parametrize("game", ["pokemon", "palworld", "pocket"])
def test_every_game_has_buttons_and_every_row_is_reached_from_its_infraction(game):
    errors = errors_of(game)
    assert 4 <= sum(bool(error.button) for error in errors.values()) <= 12
    for infraction, row in policy(game).rows.values():
        assert row.id in [variant.row for variant in errors[infraction.id].variants]
