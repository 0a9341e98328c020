from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from foundation.accounts import services
from foundation.accounts.forms import SignUpForm
from foundation.accounts.requests import signed_in_user


def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not services.is_setup_token(token):
        messages.info(request, _("That set-up link has been used or is not this site's. Sign in instead."))
        return redirect("accounts:sign-in")
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        try:
            fields = form.cleaned_data
            login(request, services.create_first_organiser(token, fields["username"], fields["password1"]))
            return redirect("home")
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return render(request, "accounts/setup.html", {"form": form})


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    token = services.replace_api_token(signed_in_user(request)) if request.method == "POST" else None
    return render(request, "accounts/account.html", {"token": token})
