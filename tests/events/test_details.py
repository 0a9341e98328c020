from datetime import UTC, date, datetime, time

import icalendar

from events.forms.details import EventDetailsForm
from events.services.events import change_event
from tests.builders import EVENT_DATE, make_event


def entry_of(client, event):
    answer = client.get(f"/e/{event.code}/calendar.ics")
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    (entry,) = icalendar.Calendar.from_ical(answer.content).walk("VEVENT")
    return entry


def test_the_calendar_file_starts_at_the_local_time_and_replaces_an_older_one(organiser, client):
    event = make_event(organiser)
    before = entry_of(client, event)
    assert before.decoded("dtstart") == EVENT_DATE
    change_event(organiser, event, date=date(2027, 7, 1), start_time=time(0, 0))
    after = entry_of(client, event)
    assert after.decoded("dtstart") == datetime(2027, 6, 30, 23, tzinfo=UTC)  # London is on summer time
    assert (after["uid"] == before["uid"], after["sequence"] > before["sequence"]) == (True, True)


def test_what_was_typed_stays_text_in_the_calendar(organiser, client):
    typed = "Bring sleeves; dice, too\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:佐藤"
    event = make_event(organiser, description=typed, venue="1 High St\rATTENDEE:x", entry_fee="£5")
    entry = entry_of(client, event)
    assert (typed in entry["description"], "Entry fee: £5" in entry["description"]) == (True, True)
    assert (entry["summary"], entry["location"]) == ("Test Open", "1 High St ATTENDEE:x")


def test_the_form_sent_back_unchanged_changes_nothing(organiser):
    event = make_event(organiser, prizes="1st: a box\n2nd: a pack", start_time=time(18, 30))
    form = EventDetailsForm(event, {"prizes": "1st: a box\r\n2nd: a pack", "start_time": "18:30"})
    assert form.is_valid()
    assert all(getattr(event, name) == value for name, value in form.cleaned_data.items())
