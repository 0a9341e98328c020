"""A season's settings."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from events.models import Season
from events.services.seasons import SETTINGS
from events.services.versions import MAX_VERSION


class SeasonForm(forms.Form):
    def __init__(self, season: Season, data: Any = None) -> None:
        initial = {name: getattr(season, name) for name in [*SETTINGS, "version"]}
        initial["points_for_places"] = ", ".join(map(str, season.points_for_places))
        super().__init__(data, initial=initial)
        help_texts = {
            "best_nights": _("Such as 8, for each player's best eight. Leave empty to count every night."),
            "points_for_attending": _("Added for every night played, even one that is not among the best."),
        }
        self.fields = forms.fields_for_model(Season, SETTINGS, help_texts=help_texts)
        self.fields["points_for_places"] = forms.CharField(
            label=_("Points for each place"),
            help_text=_("Used when scoring by place. First place first, such as 10, 7, 5, 3."),
            required=False,
            max_length=2000,
        )
        self.fields["version"] = forms.IntegerField(
            min_value=0, max_value=MAX_VERSION, required=False, widget=forms.HiddenInput
        )

    def clean_points_for_places(self) -> list[int]:
        words = re.findall(r"[^\s,;、]+", self.cleaned_data["points_for_places"])
        if wrong := next((word for word in words if not word.isdecimal()), None):
            raise forms.ValidationError(_("“%s” is not a whole number of points.") % wrong[:20])
        return [int(word) for word in words]

    @property
    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in SETTINGS}
