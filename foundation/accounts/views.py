from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from foundation.accounts import services
from foundation.accounts.forms import NewPasswordForm, SignInForm, SignUpForm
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


class SignIn(auth.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def form_invalid(self, form: Any) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "too-often"):
            response.status_code = 429
        return response


class NewPassword(auth.PasswordResetConfirmView):
    """Where a password link leads."""

    form_class = NewPasswordForm
    template_name = "accounts/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")

    @transaction.atomic
    def form_valid(self, form: Any) -> HttpResponse:
        services.note_new_password(form.user)
        return super().form_valid(form)
