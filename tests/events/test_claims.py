"""Claiming a name, by a printed code or by asking the desk."""

import io
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from pypdf import PdfReader

from events.models import Claim, ClaimCode, Player, RememberedPhone
from events.services import claim_codes, claims, players
from foundation.jobs.models import Job
from tests.builders import make_event, sample_list
from tests.events.days import publish, refused
from tests.events.test_mirror import saved, upload


@pytest.fixture
def event(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "Mia Keller\nMia Kuhn\nNoa Brandt")
    return event


def named(name):
    return Player.objects.get(name=name)


def ask(phone, player):
    phone.post(f"/e/{player.event.code}/claim/", {"player": player.id})
    return Claim.objects.last()


def collect(phone, event):
    """Where the phone is led."""
    return phone.post(f"/e/{event.code}/claim/waiting/").url


def code_of(organiser, player):
    return next(each for each in claim_codes.make_codes(organiser, player.event) if each.player == player)


def test_only_the_phone_that_the_desk_approves_gets_the_page(organiser, event):
    noa, own, other = named("Noa Brandt"), Client(), Client()
    theirs, mine = ask(other, noa), ask(own, noa)
    assert theirs.number != mine.number
    assert noa.secret not in collect(own, event)
    claims.approve(organiser, event, mine.id, noa.id)
    assert noa.secret not in collect(other, event)
    assert "did not approve" in other.get(f"/e/{event.code}/claim/waiting/").text
    assert collect(own, event) == noa.secret_url
    assert RememberedPhone.objects.get(regular=noa.regular).secret in own.cookies["regulars"].value
    with refused("has been answered"):
        claims.approve(organiser, event, theirs.id, noa.id)


def test_the_desk_tells_namesakes_apart_and_the_phone_sees_no_surname(staff_client, organiser, event):
    phone, address = Client(), f"/e/{event.code}/claim/"
    pages = [phone.get(address, {"name": typed}).text for typed in ("mia", "Mia Keller", "Mia Kxyz")]
    assert [re.findall(r'name="player"[^>]*>([^<]*)', page) for page in pages] == [["Mia K."]] * 3
    claim = ask(phone, named("Mia Keller"))
    desk = staff_client.get(f"/e/{event.code}/claims/").text
    assert ("Mia Keller" in desk, "Mia Kuhn" in desk, "Noa" in desk) == (True, True, False)
    with refused("another name"):
        claims.approve(organiser, event, claim.id, named("Noa Brandt").id)
    claims.approve(organiser, event, claim.id, named("Mia Kuhn").id)
    assert collect(phone, event) == named("Mia Kuhn").secret_url


def test_the_desk_sees_the_ids_of_two_adults_of_one_name(staff_client, organiser, event):
    for id_ in ("7001", "7002"):
        alex = players.register(organiser, event, name="Alex Smith", birth_year=1990, official_id=id_)
    ask(Client(), alex)
    desk = staff_client.get(f"/e/{event.code}/claims/").text
    assert sorted(re.findall(r"Alex Smith \(\d, 1990\) <small>ID (\d+)", desk)) == ["7001", "7002"]


def test_who_is_coming_is_not_listed_before_the_day(organiser):
    event = make_event(organiser, player_count=2, date=timezone.localdate() + timedelta(days=3))
    assert 'name="player"' not in Client().get(f"/e/{event.code}/claim/").text


def test_a_changed_request_cannot_be_approved_as_it_was_seen(organiser, event):
    phone = Client()
    seen = ask(phone, named("Noa Brandt"))
    assert ask(phone, named("Noa Brandt")) == seen
    ask(phone, named("Mia Kuhn"))
    with refused("Nothing was done"):
        claims.approve(organiser, event, seen.id, seen.player_id)
    assert event.claims.count() == 1


def test_requests_cannot_flood_the_desk(staff_client, organiser, event, monkeypatch):
    noa, phone = named("Noa Brandt"), Client()
    for _ in range(10):
        ask(phone, noa)
    assert "too often" in phone.post(f"/e/{event.code}/claim/", {"player": noa.id}).text
    monkeypatch.setattr(claims, "MOST_WAITING", 6)
    for number in range(5):
        claims.ask(noa, f"phone {number}")
    with refused("too many requests"):
        claims.ask(noa, "one more")
    assert staff_client.get(f"/e/{event.code}/desk/").text.count('name="claim"') == 3
    shown = " ".join(str(each.id) for each in event.claims.all())
    staff_client.post(f"/e/{event.code}/claims/answer/", {"refuse": shown})
    assert claims.ask(noa, "one more") == event.claims.waiting().get()


def test_replacing_the_link_closes_every_way_in(organiser, event):
    noa, mia, phone = named("Noa Brandt"), named("Mia Kuhn"), Client()
    code = code_of(organiser, mia)
    claims.approve(organiser, event, ask(phone, noa).id, noa.id)
    for player in (noa, mia):
        players.replace_link(organiser, player)
    assert "/p/" not in collect(phone, event)
    assert phone.post(code.get_absolute_url()).status_code == 404
    assert code_of(organiser, mia).secret != code.secret


def test_a_code_works_for_the_first_phone_alone(organiser, event):
    noa, own, other = named("Noa Brandt"), Client(), Client()
    code = code_of(organiser, noa)
    preview = other.get(code.get_absolute_url()).text
    assert ("Noa B." in preview, "Brandt" in preview, noa.secret in preview) == (True, False, False)
    assert own.post(f"/e/{event.code}/claim/", {"code": f" {code} "}).url == code.get_absolute_url()
    assert [own.post(code.get_absolute_url()).url for _resend in range(2)] == [noa.secret_url] * 2
    assert RememberedPhone.objects.filter(regular=noa.regular).count() == 1
    assert "has been used" in other.post(code.get_absolute_url()).text
    ClaimCode.objects.update(expires_at=timezone.now())
    assert "has been used" in own.post(code.get_absolute_url()).text
    assert "WRONG" in other.post(f"/e/{event.code}/claim/", {"code": "WRONG"}).text


def test_codes_are_kept_by_a_reprint_and_made_only_for_those_with_no_page(organiser, event):
    players.register(None, event, name="Self Made")
    first = {code.player.name: code.secret for code in claim_codes.make_codes(organiser, event)}
    assert list(first) == ["Mia Keller", "Mia Kuhn", "Noa Brandt"]
    noa = named("Noa Brandt")
    claims.approve(organiser, event, claims.ask(noa, "phone").id, noa.id)
    with refused("does not work"):
        claim_codes.use_code(first.pop("Noa Brandt"), "finder")
    assert {code.player.name: code.secret for code in claim_codes.make_codes(organiser, event)} == first
    claim_codes.cancel_codes(organiser, event)
    with refused("does not work"):
        claim_codes.use_code(first["Mia Kuhn"], "finder")


def test_both_ways_work_in_a_mirrored_event_and_outlast_its_next_file(organiser):
    event, phone = make_event(organiser, paired_in="tom"), Client()
    upload(organiser, event, saved())
    one, two, *_others = event.players.all()
    claim, code = ask(phone, one), code_of(organiser, two)
    upload(organiser, event, saved(ids="ABCDE"))
    claims.approve(organiser, event, claim.id, one.id)
    assert (collect(phone, event), Client().post(code.get_absolute_url()).url) == (
        one.secret_url,
        two.secret_url,
    )


def test_a_shared_tablet_remembers_nobody(organiser, event):
    tablet = Client()
    tablet.cookies["shared-device"] = "1"
    tablet.post(code_of(organiser, named("Noa Brandt")).get_absolute_url())
    assert not RememberedPhone.objects.exists()


@pytest.mark.slow
def test_the_sheet_has_each_name_with_its_code(staff_client, event, finish_jobs):
    staff_client.post(f"/e/{event.code}/claims/codes/", {"paper": "letter"})
    finish_jobs()
    text = PdfReader(io.BytesIO(Job.objects.get().file.read())).pages[0].extract_text()
    assert [bool(re.search(rf"{each.player.name}\s+{each}", text)) for each in ClaimCode.objects.all()] == [
        True
    ] * 3


class TestRegisteringWhenAlreadyEntered:
    TYPED = {"name": "Noa Brandt", "official_id": "4455", "birth_year": 2014, "is_own_device": "on"}

    def test_what_they_typed_is_stored_when_the_desk_approves(self, organiser, event):
        phone, typed = Client(), {**self.TYPED, "text": sample_list("pokemon")}
        assert "“Noa B.” is on the list already" in phone.post(event.get_absolute_url(), typed).text
        phone.post(event.get_absolute_url(), {**typed, "is_me": ""})
        noa = named("Noa Brandt")
        assert (event.players.count(), noa.official_id, noa.decklist) == (3, "", None)
        claims.approve(organiser, event, Claim.objects.get().id, noa.id)
        noa = named("Noa Brandt")
        assert (noa.official_id, noa.birth_year, noa.list_status) == ("4455", 2014, "legal")
        assert (Claim.objects.get().typed, collect(phone, event)) == ({}, noa.secret_url)

    def test_a_request_made_from_home_keeps_its_list_for_the_day(self, organiser, event):
        phone = Client()
        phone.post(event.get_absolute_url(), {**self.TYPED, "text": "4 Ultra Ball MEG 131", "is_me": ""})
        Claim.objects.update(expires_at=timezone.now() - timedelta(days=2))
        ask(Client(), named("Mia Kuhn"))
        phone.post(f"/e/{event.code}/claim/waiting/", {"again": ""})
        claims.approve(organiser, event, Claim.objects.last().id, named("Noa Brandt").id)
        assert named("Noa Brandt").list_check.version.text == "4 Ultra Ball MEG 131"

    def test_a_list_that_is_now_too_late_is_given_back(self, organiser, event):
        phone = Client()
        phone.post(event.get_absolute_url(), {**self.TYPED, "text": "4 Ultra Ball MEG 131", "is_me": ""})
        publish(organiser, event)
        claims.approve(organiser, event, Claim.objects.get().id, named("Noa Brandt").id)
        assert named("Noa Brandt").decklist is None
        assert "4 Ultra Ball MEG 131" in phone.get(f"/e/{event.code}/claim/waiting/").text

    def test_a_wrong_surname_is_asked_the_same_and_may_register(self, client, event):
        typed = {"name": "Noa Bloggs"}
        assert "“Noa B.” is on the list already" in client.post(event.get_absolute_url(), typed).text
        assert (
            client.post(event.get_absolute_url(), {**typed, "is_new": ""}).url
            == named("Noa Bloggs").secret_url
        )

    def test_an_id_leads_to_the_desk_without_saying_whose_it_is(self, client, organiser, event):
        players.change_player(organiser, named("Mia Kuhn"), official_id="4455")
        typed = {**self.TYPED, "name": "Someone Else"}
        question = client.post(event.get_absolute_url(), typed).text
        waiting = client.post(event.get_absolute_url(), {**typed, "is_me": ""}, follow=True).text
        assert ("that ID is on the list" in question, "Mia" in question + waiting) == (True, False)
        with refused("another name"):
            claims.approve(organiser, event, Claim.objects.get().id, named("Mia Keller").id)
