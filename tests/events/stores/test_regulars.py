import pytest
from django.test import Client

from events.models import Regular, Role
from events.queries.duplicates import likely_duplicates
from events.services import deletion, merging, players
from events.services.versions import StaleWriteError
from foundation.accounts.models import User
from tests.builders import make_event, make_staff
from tests.events.days import publish, refused
from tests.events.stores.nights import a_week_later, come, counter, names, phone_of, tonight


def regulars(organiser, *people):
    """Each registers themself, at an event of their own."""
    return [players.register(None, make_event(organiser), **details).regular for details in people]


def person(name, official_id="", born=None):
    return {"name": name, "official_id": official_id, "birth_year": born}


@pytest.mark.parametrize(
    ("one", "other", "likeness"),
    [
        (person("Zoë Keller"), person("KELLER, Zoe", "5", 2010), "same-name"),
        (person("Bob Keller", "5"), person("Robert Keller", "5"), "same-id"),
        (person("Jon Keller"), person("John Keller"), "similar-name"),
        (person("Mia Keller", born=2010), person("Mia Keller", born=1980), None),
        (person("Mia Keller", "5"), person("Mia Keller", "6"), None),
        (person("Mia Keller"), person("Max Keller"), None),
    ],
)
def test_who_is_offered_as_a_duplicate(organiser, one, other, likeness):
    store = regulars(organiser, one, other)[0].store
    assert [group.likeness for group in likely_duplicates(store)] == [likeness] * bool(likeness)
    assert store.regulars.count() == 2


def test_two_who_played_on_one_night_are_two_people(organiser):
    event = make_event(organiser)
    ids = [players.register(None, event, name="Mia Keller").regular_id for _ in range(2)]
    publish(organiser, event)
    assert likely_duplicates(event.store) == []
    with refused("two of them entered Test Open"):
        merging.merge_regulars(organiser, event.store, ids)


def test_those_who_are_kept_apart_are_not_offered_again_after_a_merge(organiser):
    first, second, third = regulars(organiser, *[person("Mia Keller")] * 3)
    merging.keep_apart(organiser, first.store, [second.id, third.id])
    merging.merge_regulars(organiser, first.store, [first.id, second.id])
    assert likely_duplicates(first.store) == []
    with pytest.raises(StaleWriteError):
        merging.merge_regulars(organiser, first.store, [second.id, third.id])


def test_a_merge_joins_events_and_phones_and_can_be_taken_back(organiser, staff_client):
    first = tonight(organiser)
    old_phone = phone_of(first, "Mia Keller", birth_year=2005)
    second = a_week_later(organiser, first)
    came = players.register(None, second, name="Mia Kellar", birth_year=2015)
    page = f"/s/{first.store.code}/regulars/"
    staff_client.post(f"{page}duplicates/", {"regular": list(Regular.objects.values_list("id", flat=True))})
    mia = Regular.objects.get()
    assert (mia.name, mia.birth_year, list(second.players.all())) == ("Mia Keller", 2015, [came])
    assert came.secret in come(old_phone, second, mia.id)

    staff_client.post(f"{page}{mia.id}/split/", {"player": came.id})
    assert first.players.get().regular == mia != second.players.get().regular
    assert came.secret not in counter(old_phone, second)


def test_another_stores_regular_cannot_be_merged_or_entered(organiser, staff_client):
    (theirs,) = regulars(User.objects.create_user("rival", can_create_events=True), person("Mia Keller"))
    (ours,) = regulars(organiser, person("Mia Keller"))
    with pytest.raises(StaleWriteError):
        merging.merge_regulars(organiser, ours.store, [ours.id, theirs.id])
    event = make_event(organiser)
    assert (
        "no such regular"
        in staff_client.post(f"/e/{event.code}/players/enter/", {"regular": theirs.id}, follow=True).text
    )
    assert (likely_duplicates(ours.store), event.players.count()) == ([], 0)


def test_staff_who_give_the_same_id_and_name_mean_the_same_person(organiser):
    entered = [person("Mia Keller", "5"), person("mia keller", "5"), person("Max Keller", "5")]
    entered += [person("Mia Keller")]
    ids = [players.register(organiser, make_event(organiser), **each).regular_id for each in entered]
    assert (ids[0] == ids[1], len(set(ids))) == (True, 3)


def test_names_complete_for_standing_staff_alone(organiser, staff_client):
    (zoe,) = regulars(organiser, person("Zoë Keller", "5", 2015))
    event = tonight(organiser, uses_check_in=True)
    roster = f"/e/{event.code}/players/"
    assert all(
        "Zoë Keller" in staff_client.get(page, {"name": "kel zoe"}).text
        for page in (roster, f"{roster}suggest/")
    )
    staff_client.post(f"{roster}enter/", {"regular": zoe.id})
    player = event.players.get()
    assert (player.regular, player.official_id, bool(player.checked_in_at)) == (zoe, "5", True)

    other, client = make_event(organiser), Client()
    client.force_login(make_staff(other, Role.SCOREKEEPER))
    assert "Keller" not in client.get(f"/e/{other.code}/players/", {"name": "zoe"}).text
    assert client.post(f"/e/{other.code}/players/enter/", {"regular": zoe.id}).status_code == 403


@pytest.mark.parametrize("typed", ["o’brien", "O'Brien, Pat"])
def test_a_regular_is_found_as_a_phone_or_a_roster_writes_the_name(organiser, staff_client, typed):
    regulars(organiser, person("Pat O'Brien"))
    page = f"/e/{tonight(organiser).code}/players/suggest/"
    assert "Pat O&#x27;Brien" in staff_client.get(page, {"name": typed}).text


def test_a_correction_reaches_the_regular_and_a_mistake_leaves_none(organiser):
    ann, bo = players.register_names(organiser, make_event(organiser), "Ann Lea\nBo Park")
    players.change_player(organiser, ann, name="Ann Lee")
    deletion.delete_player(organiser, bo)
    assert names(Regular.objects.all()) == ["Ann Lee"]


def test_the_paid_tick(organiser, staff_client):
    event = tonight(organiser, "Ann Lee", "Bo Park", entry_fee="£3")
    roster = f"/e/{event.code}/players/"
    tick = f"{roster}{event.players.get(name='Ann Lee').id}/paid/"
    assert 'aria-pressed="true"' in staff_client.post(tick, headers={"HX-Request": "true"}).text
    unpaid = staff_client.get(roster, {"only": "unpaid"}).text
    assert ("Ann Lee" in unpaid, "Bo Park" in unpaid, "1 paid" in unpaid) == (False, True, True)
    staff_client.post(tick, {"undo": ""})
    assert not event.players.filter(paid=True)
