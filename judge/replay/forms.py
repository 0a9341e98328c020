from collections.abc import Sequence
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from foundation.printing.paper import Paper
from foundation.text import decode
from foundation.uploads import LimitedFileField
from judge.engine.games import is_log
from judge.engine.kernel.notation import MAX_BYTES
from judge.engine.kernel.phrases import Phrase, Slot
from judge.engine.kernel.picture import Picture
from judge.replay.models import MAX_DECISION
from judge.replay.pokemon.logs import MAX_LIST

PICK = "pick"
"""The name of a search result's button. Its value is `field|card`."""


def card_search(dispute_id: int, field: str, player: str | None, placeholder: object = "") -> forms.TextInput:
    """Fills the element `found-FIELD`, which the template puts under it."""
    query = urlencode({"field": field, "player": player or ""})
    attrs = {
        "type": "search",
        "autocomplete": "off",
        "placeholder": placeholder or _("Name or number…"),
        "hx-get": f"{reverse('replay:cards', args=[dispute_id])}?{query}",
        "hx-trigger": "input delay:120ms, focus once",
        "hx-target": f"#found-{field}",
        "hx-sync": "this:replace",
    }
    return forms.TextInput(attrs)


def with_pick(posted: Any) -> Any:
    """The posted form, with the card that was tapped in place of the letters that found it."""
    if not posted:
        return None
    data = posted.copy()
    field, _bar, card = data.get(PICK, "").partition("|")
    if card:
        data[field] = card
    return data


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=1, max_value=2**31 - 2, widget=forms.HiddenInput)


class PlaceForm(forms.Form):
    """Where in a dispute a page is, or a change goes. What is left out means the first line, or the end."""

    line = forms.IntegerField(min_value=0, max_value=99, required=False)
    step = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    action = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    key = forms.CharField(max_length=300, required=False)


class TextForm(forms.Form):
    file = LimitedFileField(MAX_BYTES, label=_("Dispute file"), required=False)
    text = forms.CharField(
        label=_("Text"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "class": "list-text", "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        if upload := self.cleaned_data.get("file"):
            # An uploaded file moves into the text box, where it can be mended.
            self.data = {**{name: self.data[name] for name in self.data}, "text": decode(upload.read())}
            self.cleaned_data["text"] = self.data["text"]
        return self.cleaned_data


def _list_field(label: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": 4, "class": "list-text", "spellcheck": "false"})
    return forms.CharField(label=label, max_length=MAX_LIST, required=False, widget=widget)


class LogForm(TextForm):
    file = LimitedFileField(MAX_BYTES, label=_("Or its file"), required=False)
    first_list = _list_field(_("One player's list"))
    second_list = _list_field(_("The other's list"))

    def __init__(self, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, auto_id="log-%s", label_suffix="")
        self.fields["text"].label = _("Battle log")
        self.fields["text"].widget.attrs["rows"] = 6

    @property
    def lists(self) -> list[str]:
        return [text for name in ("first_list", "second_list") if (text := self.cleaned_data[name])]

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if not self.errors and not is_log(cleaned["text"]):
            self.add_error("text", _("That is not a Live battle log. Paste all of it, from “Setup” on."))
        return cleaned


class RulingForm(VersionForm):
    decision = forms.CharField(
        label=_("Your decision"), max_length=MAX_DECISION, widget=forms.Textarea({"rows": 4})
    )


class PaperForm(forms.Form):
    paper = forms.ChoiceField(label=_("Paper"), choices=Paper.choices)


class PhraseForm(VersionForm):
    """A field for each slot of an action or an override."""

    def __init__(self, data: Any, phrase: Phrase, picture: Picture, dispute_id: int, **initial: Any) -> None:
        super().__init__(with_pick(data), initial=initial)
        self.phrase = phrase
        # Tapping a search result sends the form, so the card comes last.
        for slot in sorted(phrase.slots, key=lambda slot: slot.kind == "card"):
            self.fields[slot.name] = _field_for(slot, picture, dispute_id, initial.get("player"))

    @property
    def sentence(self) -> str:
        return self.phrase.write(**self.cleaned_data)


def _field_for(slot: Slot, picture: Picture, dispute_id: int, player: str | None) -> forms.Field:
    if slot.kind == "number":
        return forms.IntegerField(label=slot.label, min_value=-99_999, max_value=99_999)
    if slot.kind in ("card", "text"):
        widget = card_search(dispute_id, slot.name, player) if slot.kind == "card" else None
        return forms.CharField(label=slot.label, max_length=200, widget=widget)
    choices: Sequence[tuple[str, Any]] = [(choice, capfirst(choice)) for choice in slot.choices]
    if slot.kind != "choice":
        choices = [("", _("Choose…"))]
        for half in picture.halves:
            name = _("Player %s") % half.player
            tiles = [tile for row in half.rows for tile in row.tiles]
            cards = [(f"{tile.id} {tile.name}", f"{tile.name} ({tile.id})") for tile in tiles]
            choices = [*choices, (name, [(half.player, name)] * (slot.kind == "target") + cards)]
    return forms.ChoiceField(label=slot.label, choices=choices)
