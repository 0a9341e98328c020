from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from decklists.forms import validate_event_date
from events.models import StandingStaff, Store
from events.services import logos
from foundation.uploads import LimitedFileField


class StoreForm(forms.Form):
    name, years_until_erasure = forms.fields_for_model(Store, ["name", "years_until_erasure"]).values()
    logo = LimitedFileField(
        logos.MAX_BYTES,
        label=_("Logo"),
        help_text=_("PNG, JPEG, WebP or GIF. It goes on the counter's page and on printouts."),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    version = forms.IntegerField(min_value=0, widget=forms.HiddenInput)

    field_order = ["name", "logo", "remove_logo"]

    @property
    def details(self) -> dict[str, Any]:
        details = dict(self.cleaned_data)
        upload, is_removed = details.pop("logo"), details.pop("remove_logo", False)
        return details | {"logo": upload.read() if upload else b""} if upload or is_removed else details


class RepeatForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=120)
    date = forms.DateField(
        label=_("Date"),
        validators=[validate_event_date],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


class _StoreChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Store) -> str:
        return obj.name or _("Unnamed store %s") % obj.code


def offer_stores(form: forms.Form, stores: QuerySet[Store], chosen: str | None) -> None:
    """Someone who has one store to themself is not asked. Otherwise it decides who else sees the event."""
    if StandingStaff.objects.filter(store__in=stores).count() > 1:
        form.fields["store"] = _StoreChoice(
            stores,
            to_field_name="code",
            label=_("Store"),
            help_text=_("Its standing staff join the event."),
            empty_label=_("A new store"),
            required=False,
            initial=chosen or stores[0].code,
        )
