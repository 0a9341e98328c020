"""An erased player does not come back with a later file."""

import re

import pytest

from events.services import mirror, players
from events.tom.writing import write_tdf
from foundation.jobs.models import Job
from judge.privacy.erasure import erase_player
from tests.builders import make_event
from tests.events.test_mirror import upload
from tests.events.tom.samples import tom_event, tom_pod


@pytest.mark.parametrize("known_by", ["an earlier file", "ID", "name"])
def test_toms_next_file_is_read_without_them(organiser, known_by):
    event, ids = make_event(organiser), "ABCD"

    def receive(*rounds):
        data = write_tdf(tom_event(ids, tom_pod(ids, *rounds)), now=event.created_at)
        mirror.apply_file(organiser, mirror.receive_file(organiser, event, data).arguments["file_id"])
        Job.objects.update(state=Job.State.DONE)
        event.refresh_from_db()

    first, second = "A>B C>D", "A>C B>D"
    name = tom_event(ids, tom_pod(ids, first)).players[0].name
    if known_by == "an earlier file":
        receive(first)
        player = event.players.get(official_id=ids[0])
    else:
        player = players.register(None, event, name=name, official_id=ids[0] if known_by == "ID" else "")
    players.set_dropped(organiser, player, True)
    erase_player(organiser, player)
    receive(first, second)

    player.refresh_from_db()
    assert (player.name, player.official_id, player.birth_year) == ("(erased)", "", None)
    assert (event.players.count(), player.seats.count()) == (4, 2)
    assert not any(re.search(b'"A"|A &', bytes(each.content)) for each in event.tom_files.all())


def test_an_erased_player_keeps_their_division_in_a_pod_of_several(organiser):
    event, ids = make_event(organiser, level="cup"), "ABCD"

    def saved(*rounds):
        return tom_event(ids, tom_pod(ids, *rounds, category=10), A={"birth_year": 2016})

    upload(organiser, event, saved("A>B C>D"))
    junior = event.players.get(official_id="A")
    players.set_dropped(organiser, junior, True)
    erase_player(organiser, junior)
    data = write_tdf(saved("A>B C>D", "A>C B>D"))
    mirror.apply_file(organiser, mirror.receive_file(organiser, event, data).arguments["file_id"])
    assert event.rounds.count() == 2
    assert event.pods.get().attendance == {"junior": 1, "masters": 3}
