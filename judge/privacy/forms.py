from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from judge.privacy.passages import MAX_PASSAGE, Passage


class SureForm(forms.Form):
    sure = forms.BooleanField(
        label=_("I know that this cannot be undone"),
        error_messages={"required": _("Tick the box first: erasing cannot be undone.")},
    )


class AbsentForm(SureForm):
    def clean(self) -> dict[str, Any]:
        """Ticks are not checked against today's list, as the service passes over whoever has left it."""
        ticked = self.data.getlist("regular")  # type: ignore[attr-defined]
        ids = {int(each) for each in ticked if each.isdecimal() and len(each) < 18}
        return self.cleaned_data | {"regulars": ids}


class ErasureForm(SureForm):
    """Each passage's new wording, or a tick to keep it."""

    def __init__(self, passages: list[Passage], data: Any = None) -> None:
        self._passages = passages
        self._shown = {each.id for each in passages if data is not None and each.id in data}
        suggestions = {each.id: each.suggested for each in passages}
        # One that has been written since the page was drawn appears with its suggestion.
        super().__init__(None if data is None else suggestions | data.dict(), initial=suggestions)
        for each in passages:
            self.fields[each.id] = forms.CharField(
                label=_("Change it to"),
                required=False,
                max_length=MAX_PASSAGE,
                widget=forms.Textarea({"rows": min(2 + len(each.text) // 60, 8)}),
            )
            self.fields[f"keep-{each.id}"] = forms.BooleanField(label=_("Keep it as it is"), required=False)

    @property
    def rows(self) -> list[tuple[Passage, forms.BoundField, forms.BoundField]]:
        return [(each, self[each.id], self[f"keep-{each.id}"]) for each in self._passages]

    @property
    def wordings(self) -> dict[str, str]:
        chosen = self.cleaned_data
        return {
            each.id: each.text if chosen[f"keep-{each.id}"] else chosen[each.id].replace("\r\n", "\n")
            for each in self._passages
            if each.id in self._shown
        }
