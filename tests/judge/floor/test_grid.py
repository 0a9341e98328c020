import re
from uuid import uuid4

from events.services import results
from judge.floor.services import staffing, tables


def test_every_table_is_shown_and_the_filters_combine(new_floor, client):
    floor = new_floor(players=60)
    matches = {match.table: match for match in floor.match.round.matches.all()}
    staffing.set_post(floor.judge, floor.event, floor.judge, tables="1-4")
    results.enter_result(floor.judge, matches[1], "first", 0)
    tables.log_call(floor.judge, matches[29])
    for number in (3, 30):
        tables.give_extension(floor.judge, matches[number], 2, uuid4())
    client.force_login(floor.judge)

    def shown(query):
        return [int(number) for number in re.findall(r'id="table-(\d+)"', client.get(floor.url(query)).text)]

    assert (shown(""), shown("?open")) == (list(range(1, 31)), list(range(2, 31)))
    assert (shown("?called"), shown("?extended"), shown("?zone")) == ([29], [3, 30], [1, 2, 3, 4])
    assert (shown("?open&zone"), shown("?extended&zone")) == ([2, 3, 4], [3])
