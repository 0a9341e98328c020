from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from events.models import Event, Role, Store
from events.permissions import role_of
from events.services import staff, standing_staff, stores
from events.services.logos import as_logo
from tests.builders import EVENT_DATE, make_event, make_staff
from tests.events.days import refused
from tests.events.stores.nights import WEEK, tonight
from tests.events.stores.pictures import picture

NEW_EVENT = {"name": "Cup", "format": "standard", "level": "league", "time_zone": "UTC", "best_of": 1}


def test_an_organiser_is_asked_about_stores_only_once_someone_shares_one(organiser, staff_client):
    event, page = make_event(organiser), "/events/new/pokemon/"
    assert 'name="store"' not in staff_client.get(page).text
    staff_client.post(page, {**NEW_EVENT, "date": EVENT_DATE})
    assert list(Event.objects.values_list("store", flat=True)) == [event.store_id] * 2

    judge = make_staff(event, Role.JUDGE)
    standing_staff.set_standing_role(organiser, event.store, judge.username, Role.JUDGE)
    assert f'value="{event.store.code}" selected' in staff_client.get(page).text
    for store, role in ((event.store.code, Role.JUDGE), ("", None)):
        staff_client.post(page, {**NEW_EVENT, "date": EVENT_DATE, "store": store})
        assert role_of(judge, Event.objects.latest("id")) == role


def test_standing_staff_join_what_is_not_over_and_leave_everything(organiser):
    current = tonight(organiser)
    past, store = tonight(organiser, date=current.date - 5 * WEEK), current.store
    helper = make_staff(tonight(organiser), Role.SCOREKEEPER)

    def roles():
        return [role_of(helper, event) for event in (past, current)]

    standing_staff.set_standing_role(organiser, store, helper.username, Role.JUDGE)
    assert roles() == [None, Role.JUDGE]
    member = standing_staff.set_standing_role(organiser, store, helper.username, Role.ORGANISER)
    assert roles() == [Role.ORGANISER] * 2
    standing_staff.set_standing_role(organiser, store, helper.username, Role.JUDGE)
    assert roles() == [Role.JUDGE] * 2
    standing_staff.set_standing_role(organiser, store, helper.username, Role.ORGANISER)
    staff.invite(helper, current, Role.ORGANISER)
    staff.remove_staff(helper, current.staff.get(user=organiser))
    standing_staff.remove_standing_staff(organiser, member)
    assert (roles(), role_of(organiser, current), current.invitations.count()) == ([None] * 2, "organiser", 0)
    with refused("Invite them"):
        standing_staff.set_standing_role(organiser, store, helper.username, Role.JUDGE)
    with refused("cannot remove yourself"):
        standing_staff.remove_standing_staff(organiser, store.staff.get())


def test_an_events_organiser_cannot_take_the_account_of_standing_staff(organiser):
    event = tonight(organiser)
    guest, judge = make_staff(event, Role.ORGANISER), make_staff(event, Role.JUDGE)
    standing_staff.set_standing_role(organiser, event.store, judge.username, Role.JUDGE)
    with refused("role beyond your events"):
        staff.make_password_link(guest, event.staff.get(user=judge))


def test_a_name_and_logo_are_saved_and_a_stale_form_keeps_what_was_typed(organiser, staff_client):
    store = make_event(organiser).store
    page, form = f"/s/{store.code}/settings/", {"name": "Dice & Co", "years_until_erasure": 2, "version": 0}
    staff_client.post(page, {**form, "logo": SimpleUploadedFile("a.jpg", picture("JPEG", (1800, 600)))})
    served = Client().get(Store.objects.get().logo_url)
    assert (served["Content-Type"], Image.open(BytesIO(served.content)).size) == ("image/png", (600, 200))

    stale = staff_client.post(page, {**form, "name": "Late"}).text
    assert all(each in stale for each in ("Dice &amp; Co", 'value="Late"', 'name="version" value="1"'))
    assert stores.change_store(organiser, store, 1, name="Late").logo
    staff_client.post(page, {**form, "version": 2, "remove_logo": "on"})
    assert Store.objects.get().logo_url == ""


def test_a_logo_is_turned_upright_and_loses_what_the_camera_wrote():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Mia Keller"})  # on its side, and its artist
    logo = as_logo(picture("JPEG", exif=exif))
    assert (Image.open(BytesIO(logo)).size, b"Keller" in logo) == ((20, 40), False)


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "expected"),
    [
        ("PNG", "I;16", 0x8000, (128, 128, 128, 255)),
        ("PNG", "LA", (10, 0), (10, 10, 10, 0)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0, 255)),
        ("GIF", "RGB", "red", (255, 0, 0, 255)),
    ],
)
def test_a_logo_keeps_its_colour(kind, mode, colour, expected):
    assert Image.open(BytesIO(as_logo(picture(kind, mode=mode, colour=colour)))).getpixel((0, 0)) == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg onload='alert(1)'/>", "not a whole PNG"),
        (picture(size=(400, 400))[:100], "not a whole PNG"),
        (picture("TIFF"), "not a whole PNG"),
        (picture(size=(6000, 5000), mode="1", colour=0), "over 25 megapixels"),
    ],
    ids=["svg", "cut short", "tiff", "huge"],
)
def test_a_bad_logo_is_refused_with_its_cause(data, cause):
    with refused(cause):
        as_logo(data)
