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
from judge.engine.kernel.dispute import Branch
from judge.engine.kernel.notation import MAX_BYTES
from judge.engine.kernel.phrases import Phrase, Slot
from judge.engine.kernel.questions import PIECE_ID
from judge.engine.kernel.rules import InPlay
from judge.engine.kernel.steps import PLAYERS
from judge.replay.board_changes import Change
from judge.replay.models import MAX_DECISION
from judge.replay.names import Names
from judge.replay.pokemon.logs import MAX_LIST

MAX_TYPED = 1000
PICK = "pick"
"""The name of a search result's button. Its value is `field|card`."""


def with_pick(posted: Any) -> Any:
    """The posted form, with the card that was tapped in place of the letters that found it."""
    if not posted:
        return None
    data = posted.copy()
    field, _bar, card = data.get(PICK, "").partition("|")
    if card:
        data[field] = card
    return data


def card_search(dispute_id: int, field: str, player: str | None) -> forms.TextInput:
    """Fills the next element of the class `found`."""
    query = urlencode({"field": field, "player": player or ""})
    attrs = {
        "type": "search",
        "autocomplete": "off",
        "placeholder": _("Name or number…"),
        "hx-get": f"{reverse('replay:cards', args=[dispute_id])}?{query}",
        "hx-trigger": "input delay:120ms, focus once",
        "hx-target": "next .found",
        "hx-sync": "this:replace",
    }
    return forms.TextInput(attrs)


class ChangeForm(forms.Form):
    """A tapped button has the whole change. A box has its start, and what is typed ends it."""

    change = forms.RegexField(r"^[a-z-]+\|[^|]*\|", label=_("Change"), max_length=MAX_TYPED)
    typed = forms.CharField(label=_("Typed"), max_length=MAX_TYPED, required=False)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        return {"change": Change(*(self.cleaned_data["change"] + self.cleaned_data["typed"]).split("|", 2))}


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=1, max_value=2**31 - 2, widget=forms.HiddenInput)


class PlaceForm(forms.Form):
    """Where in a dispute a page is, or a change goes. What is left out means the first line, or the end."""

    line = forms.IntegerField(min_value=0, max_value=99, required=False)
    step = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    action = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    key = forms.CharField(max_length=300, required=False)
    mode = forms.ChoiceField(choices=[(each, each) for each in ("insert", "edit")], required=False)
    against = forms.IntegerField(min_value=0, max_value=99, required=False)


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
    line = forms.TypedChoiceField(
        label=_("The line of play that it adopts"), coerce=int, widget=forms.RadioSelect
    )

    def __init__(self, data: Any, lines: Sequence[Branch], **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["line"].choices = [(number, each.name) for number, each in enumerate(lines)]  # type: ignore[attr-defined]
        if len(lines) == 1:
            del self.fields["line"]


class PaperForm(forms.Form):
    paper = forms.ChoiceField(label=_("Paper"), choices=Paper.choices)


class PhraseForm(VersionForm):
    """A field for each slot of an action or an override."""

    def __init__(
        self,
        data: Any,
        phrase: Phrase,
        pieces: Sequence[InPlay],
        names: Names,
        dispute_id: int,
        **initial: Any,
    ) -> None:
        super().__init__(with_pick(data), initial=initial)
        self.phrase = phrase
        # Tapping a search result sends the form, so the card comes last.
        for slot in sorted(phrase.slots, key=lambda slot: slot.kind == "card"):
            if slot.kind == "number":
                field: forms.Field = forms.IntegerField(min_value=-99_999, max_value=99_999)
            elif slot.kind in ("card", "text"):
                search = card_search(dispute_id, slot.name, initial.get("player"))
                field = forms.CharField(max_length=200, widget=search if slot.kind == "card" else None)
            else:
                choices = [(value, names.say(label)) for value, label in _choices(slot, pieces)]
                field = forms.ChoiceField(choices=choices)
                self._preselect(slot, choices)
            field.label = slot.label
            self.fields[slot.name] = field

    @property
    def sentence(self) -> str:
        return self.phrase.write(**self.cleaned_data)

    def _preselect(self, slot: Slot, choices: Sequence[tuple[str, str]]) -> None:
        """An action may name a card in play by its id alone, or by a longer name."""
        if found := PIECE_ID.match(str(self.initial.get(slot.name, ""))):
            same = (value for value, _label in choices if value.startswith(f"{found[1].lower()} "))
            self.initial[slot.name] = next(same, "")


def _choices(slot: Slot, pieces: Sequence[InPlay]) -> list[tuple[str, str]]:
    if slot.kind == "choice":
        return [
            (each, f"Player {each}" if slot.choices == PLAYERS else capfirst(each)) for each in slot.choices
        ]
    players = [(each, f"Player {each}") for each in PLAYERS if slot.kind == "target"]
    cards = [(f"{each.id} {each.name}", f"Player {each.player}: {each.name} ({each.id})") for each in pieces]
    return [("", str(_("Choose…"))), *players, *cards]
