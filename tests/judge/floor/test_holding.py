"""A confirmed penalty holds, and lands where the head judge means it to."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from events.queries.tables import current_match_of
from events.services import no_shows, players, results, rounds
from events.services.pasted import paste_pairings
from events.services.reports import report_result
from judge.floor.services import effects
from judge.floor.services.penalties import Decision, give_penalty
from tests.builders import make_event, make_staff
from tests.events.days import draft, match_of, publish, refused, score
from tests.events.open_pages import browser_of, open_form
from tests.events.test_api import Api
from tests.events.test_pages import get, text
from tests.judge.floor.test_effects import disqualify, said

DECISIONS = {
    "game loss": lambda floor: floor.give("packed-up", "game-loss"),
    "match loss": lambda floor: floor.give("unsporting.major", "match-loss"),
    "disqualification": disqualify,
    "disqualified at the desk": lambda floor: players.disqualify(floor.head, floor.offender, "Theft"),
    "loss with no penalty": lambda floor: results.impose_loss(
        floor.judge, floor.match, floor.offender, "Late"
    ),
}


@pytest.mark.parametrize("decide", DECISIONS.values(), ids=DECISIONS)
def test_nothing_overwrites_a_result_that_a_judge_has_set(floor, decide):
    decide(floor)
    floor.match.refresh_from_db()
    keeper = make_staff(floor.event, "scorekeeper")
    desk = browser_of(keeper)
    answers = [
        text(open_form(desk, floor.event, "slips/?table=1", "Save").send(result="1 d2")),
        text(open_form(desk, floor.event, "rounds/1/", "Clear").send(outcome="")),
        *(
            Api(user, floor.event.code)(
                "post",
                "rounds/1/tables/1/result/",
                400,
                outcome="first",
                version=floor.match.version,
                override=True,
            )
            for user in (keeper, floor.head)
        ),
    ]
    assert all("set by a judge" in str(answer) for answer in answers)
    with refused("set by a judge"):
        report_result(floor.offender, floor.match, "first")
    with refused("already a result"):
        no_shows.sweep_no_shows(keeper, floor.match.round, [floor.opponent.id])
    assert (floor.outcome, floor.opponent.dropped_at) == ("second", None)


def test_a_tie_that_penalties_make_holds_too(new_floor):
    floor = new_floor(best_of=3)
    for player in [floor.offender, floor.opponent] * 2:
        floor.give("packed-up", "game-loss", to=player, is_for_next_match=False)
    floor.match.refresh_from_db()
    with refused("set by a judge"):
        results.enter_result(floor.head, floor.match, "first", floor.match.version)


def test_only_withdrawing_the_penalty_lifts_it(floor):
    loss = floor.give("unsporting.major", "match-loss")
    with refused("Withdraw the penalty"):
        results.withdraw_loss(floor.judge, floor.match, floor.offender, "Mistaken")
    players.disqualify(floor.head, floor.offender, "Theft")
    players.undo_disqualification(floor.head, floor.offender, "Mistaken")
    assert floor.outcome == "second"
    floor.withdraw(loss)
    disqualify(floor)
    with refused("set by a judge"):
        players.undo_disqualification(floor.head, floor.offender, "Mistaken")


def test_a_slip_that_agrees_with_the_judge_can_add_its_drop(floor):
    penalty = floor.give("unsporting.major", "match-loss")
    open_form(browser_of(floor.judge), floor.event, "slips/?table=1", "Save").send(result="2 d1")
    floor.withdraw(penalty)
    assert (floor.outcome, bool(floor.offender.dropped_at)) == ("", True)


def test_a_loss_holds_through_pasting_the_round_again(organiser):
    event = make_event(organiser, paired_in="elsewhere")
    ann = paste_pairings(organiser, event, 1, b"1 Ann vs Bo\n2 Cy vs Di").matches.first().first
    give_penalty(organiser, ann, Decision("unsporting.major", "match-loss"))
    for pairings in (b"2 Bo vs Ann\n1 Cy vs Di", b"1 Cy vs Ann\n2 Bo vs Di", b"1 Ann vs Bo\n2 Cy vs Di"):
        paste_pairings(organiser, event, 1, pairings)
        match = current_match_of(ann)
        assert match.outcome == match.loss_for(ann.id)


def test_a_carried_loss_is_published_with_its_round_or_neither_is(floor, organiser, monkeypatch):
    score(organiser, floor.match.round)
    floor.give("deck.count", "game-loss")
    second = draft(organiser, floor.event)
    with monkeypatch.context() as crashing:
        crashing.setattr(effects, "_settle", lambda *arguments: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            rounds.publish(organiser, second)
    assert floor.event.rounds.last().is_draft
    rounds.publish(organiser, second)
    match = match_of(second, floor.offender)
    assert match.outcome == match.loss_for(floor.offender.id)


def test_losses_that_cannot_land_cost_no_queries(new_floor, organiser, django_capture_on_commit_callbacks):
    def queries(waiting):
        floor = new_floor(players=16)
        score(organiser, floor.match.round)
        for at, player in enumerate(floor.event.players.all()[:10]):
            if at < waiting:
                floor.give("deck.count", "game-loss", to=player)
            players.set_dropped(organiser, player, True)
        second = draft(organiser, floor.event)
        with CaptureQueriesContext(connection) as captured, django_capture_on_commit_callbacks(execute=True):
            rounds.publish(organiser, second)
            results.enter_result(organiser, second.matches.first(), "first", 0)
        return len(captured)

    assert queries(0) == queries(10)


@pytest.fixture
def overtaken(floor, organiser):
    """A Match Loss still waits, and its player has won the match."""
    penalty = floor.give("unsporting.major", "match-loss", by=floor.judge)
    score(organiser, floor.match.round, lambda match: "first")
    return penalty


def test_the_desk_sees_that_a_penalty_waits_before_it_pairs_or_publishes(floor, overtaken, organiser):
    desk = browser_of(make_staff(floor.event, "scorekeeper"))
    pages = [text(get(desk, floor.event, path)) for path in ("desk/", "rounds/1/")]
    draft(organiser, floor.event)
    for page in (*pages, text(get(desk, floor.event, "rounds/2/"))):
        assert "1 penalty waits for the head judge" in page
        assert "Match Loss" not in page
    assert Api(organiser, floor.event.code)("get", "pods/")[0]["penalties_waiting"] == 1


@pytest.mark.parametrize("where", ["this", "next"])
def test_the_head_judge_is_asked_where_a_late_confirmation_lands(floor, overtaken, organiser, where):
    second = publish(organiser, floor.event)
    form = open_form(browser_of(floor.head), floor.event, f"floor/penalties/{overtaken.id}/", "Confirm")
    assert f"Round 1, Table 1, in place of: {floor.offender} wins." in form.words
    assert "Say whether" in text(form.send(action="confirmed"))
    api = Api(floor.head, floor.event.code)
    assert "is_for_next_match" in api(
        "post", f"floor/penalties/{overtaken.id}/steps/", 400, action="confirmed"
    )
    assert floor.outcome == "first"
    form.send(action="confirmed", is_for_next_match=where)
    now = match_of(second, floor.offender)
    expected = ("second", "") if where == "this" else ("first", now.loss_for(floor.offender.id))
    assert (floor.outcome, now.outcome) == expected


def test_a_penalty_form_left_open_does_not_reverse_a_result_entered_since(floor, organiser):
    path = f"floor/assistant/?player={floor.offender.id}&infraction=unsporting.major"
    left_open = open_form(browser_of(floor.head), floor.event, path, "Record the penalty")
    score(organiser, floor.match.round, lambda match: "first")
    refusal = text(left_open.send(rank="match-loss", note="Shouted at them"))
    assert "changed the result of Round 1, Table 1" in refusal
    assert ("Shouted at them" in refusal, floor.outcome, floor.event.penalties.count()) == (True, "first", 0)
    assert "is recorded" in text(left_open.send(rank="warning", deviation="First time"))


def test_a_prize_penalty_on_a_finished_match_claims_no_effect(floor):
    results.enter_result(floor.judge, floor.match, "first", 0)
    penalty = floor.give("unsporting.major", "double-prize", deviation="Mild")
    assert said(penalty) == "Round 1, Table 1 is over, and this does not change its result."
