from judge.floor.services.tables import log_call
from tests.events.days import score


def test_a_call_left_open_names_its_round_and_stands_apart(floor, organiser, next_round, staff_client):
    log_call(floor.judge, floor.match, note="Old business")
    score(organiser, floor.match.round)
    log_call(floor.judge, next_round(floor.event).matches.first(), note="New business")
    now, earlier = staff_client.get(floor.url()).text.split("Left open from earlier rounds")
    assert ("New business" in now, "Old business" in now) == (True, False)
    assert "Round 1, Table 1" in earlier
