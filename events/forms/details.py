"""What an organiser tells players about an event."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from events.models import Event

DETAILS = ["start_time", "venue", "entry_fee", "description", "prizes"]


class EventDetailsForm(forms.Form):
    """Its `cleaned_data` is for `change_event`."""

    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(event, name) for name in DETAILS})
        self.fields = forms.fields_for_model(
            Event,
            DETAILS,
            widgets={
                "start_time": forms.TimeInput({"type": "time"}, "%H:%M"),
                "description": forms.Textarea({"rows": 4}),
                "prizes": forms.Textarea({"rows": 2}),
            },
            help_texts={
                "start_time": _("In the event's time zone."),
                "venue": _("A name and an address, for players' calendars."),
                "entry_fee": _("In your own words, such as “£5, or free for juniors”. No payment is taken."),
            },
        )

    def clean(self) -> dict[str, Any]:
        """A browser sends a new line as two characters, which would look like a change."""
        return {
            name: value.replace("\r\n", "\n") if isinstance(value, str) else value
            for name, value in self.cleaned_data.items()
        }
