from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from cards.catalogue.games import GAME_NAMES
from decklists.checker.files import MAX_BYTES, UnreadableListError, text_of_file
from decklists.checker.games import DECK_RULES
from decklists.services import validate_list_text
from foundation.languages.showing import said
from foundation.uploads import LimitedFileField

EARLIEST_YEAR, LATEST_YEAR = 1996, 2199


class ListForm(forms.Form):
    """A list, pasted or uploaded. After cleaning it is in `text` either way."""

    text = forms.CharField(
        label=_("Decklist"),
        help_text=_("Paste an export, or type a card on each line with its count first. At most 256 KB."),
        required=False,
        strip=False,  # blank lines at the top count in line numbers
        validators=[validate_list_text],
        widget=forms.Textarea(
            {
                "rows": 9,
                "spellcheck": "false",
                "autocapitalize": "off",
                "autocomplete": "off",  # or Back puts old text under the saved list's verdict
                "class": "list-text",
            }
        ),
    )
    file = LimitedFileField(
        MAX_BYTES, label=_("Or choose a file"), help_text=_("Text, CSV or JSON."), required=False
    )

    def clean_text(self) -> str:
        return str(self.cleaned_data["text"]).replace("\r\n", "\n").rstrip()

    def clean_file(self) -> str | None:
        upload: UploadedFile | None = self.cleaned_data["file"]
        if upload is None:
            return None
        try:
            text = text_of_file(upload.read())
        except UnreadableListError as error:
            raise forms.ValidationError(said(error.message)) from None
        validate_list_text(text)
        return text.replace("\r\n", "\n").rstrip()

    def clean(self) -> dict[str, Any]:
        if uploaded := self.cleaned_data.get("file"):
            self.cleaned_data["text"] = uploaded
            # A browser does not keep a chosen file, so a form that is shown again shows its text.
            self.data = {**dict(self.data.items()), "text": uploaded}
        return self.cleaned_data


class StoredListForm(ListForm):
    list_version = forms.IntegerField(required=False, min_value=0, widget=forms.HiddenInput)


def validate_event_date(day: Any) -> None:
    if not EARLIEST_YEAR <= day.year <= LATEST_YEAR:
        raise forms.ValidationError(_("That is not an event's date. Check the year."))


def format_choices() -> list[tuple[str, str]]:
    return [
        (f"{game}:{key}", f"{GAME_NAMES[game]}: {said(each.name)}")
        for game, rules in DECK_RULES.items()
        for key, each in rules.formats.items()
    ]


class TermsForm(forms.Form):
    format = forms.ChoiceField(label=_("Game and format"), choices=format_choices)
    date = forms.DateField(
        label=_("On the date"),
        validators=[validate_event_date],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
