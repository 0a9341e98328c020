from events.services import lists, sheets
from tests.builders import make_event, sample_list
from tests.events.days import MASTERS, enter, refused


def test_sheets_can_leave_out_players_with_no_list(organiser):
    event = make_event(organiser)
    ann, _bo = enter(organiser, event, 2, MASTERS)
    with refused("None of those players has a list"):
        sheets.chosen_players(event, with_list=True)
    lists.submit_list(organiser, ann, sample_list("pokemon"))
    assert sheets.chosen_players(event, with_list=True) == [ann.id]
