from typing import Any

from django.contrib.auth.forms import AuthenticationForm, SetPasswordForm, UserCreationForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from foundation.accounts.models import User
from foundation.accounts.passwords import counted_guess
from foundation.limits import TooManyRequestsError


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]  # generic only in the stubs
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": _("Other staff see it beside what you enter. No spaces.")}

    def __init__(self, data: object = None) -> None:
        super().__init__(data)
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""


class SignInForm(AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if self.errors:
            return self.cleaned_data
        try:
            with counted_guess(self.request, self.cleaned_data["username"]):
                return super().clean()
        except TooManyRequestsError as refusal:
            advice = _("An organiser can let you in now, with a password link.")
            raise ValidationError(f"{refusal} {advice}", code="too-often") from None


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["new_password1"].help_text = _("At least 8 characters.")
        self.fields["new_password2"].help_text = ""
