from django.contrib.auth.forms import UserCreationForm
from django.utils.translation import gettext_lazy as _

from foundation.accounts.models import User


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]  # generic only in the stubs
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": _("Other staff see it beside what you enter. No spaces.")}

    def __init__(self, data: object = None) -> None:
        super().__init__(data)
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""
