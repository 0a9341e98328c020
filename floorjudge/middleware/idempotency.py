"""Records a form once, however often a phone sends it.

Django masks the CSRF token afresh each time it draws a page, so the token and the address together name one
form on one phone, with no script and no extra field. An API caller names a request with `Idempotency-Key`.
The receipt is written in the same transaction as whatever the view writes.
"""

import contextlib
import hashlib
from collections.abc import Callable
from typing import Any, NamedTuple

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect, JsonResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh
from rest_framework.response import Response

from floorjudge.middleware.transactions import atomic_from_first_write
from floorjudge.models import Receipt

KEY_HEADER = "Idempotency-Key"
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


class Sending(NamedTuple):
    form: str
    contents: str
    is_api: bool

    def repeats(self, receipt: Receipt) -> bool:
        """A form may be sent again with other contents. An API key may not."""
        return self.is_api or receipt.contents == self.contents


class RecordOnce(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], args: Any, kwargs: Any
    ) -> HttpResponseBase | None:
        sending = _sending(request)
        if sending is None:
            return None
        if earlier := _earlier(sending):
            return _answer_again(request, sending, earlier)
        with atomic_from_first_write() as view_transaction:
            response = view(request, *args, **kwargs)
            # Signing in is not recorded: a phone that missed the answer has also missed its cookie.
            is_recorded = (
                view_transaction.has_written and response.status_code < 400 and not request.session.modified
            )
            # A twin of this request may have finished while this one waited for its lock.
            earlier = _record(sending, response) if is_recorded else _earlier(sending)
            if earlier is None:
                return response
            transaction.set_rollback(True)
        list(messages.get_messages(request))  # reading them discards them
        return _answer_again(request, sending, earlier)


def _sending(request: HttpRequest) -> Sending | None:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return None
    is_api = request.path.startswith("/api/")
    key = request.headers.get(KEY_HEADER, "") if is_api else request.POST.get("csrfmiddlewaretoken", "")
    # A script that copies the cookie sends a shorter token, which is the same on every page.
    if not key or (not is_api and len(key) != CSRF_TOKEN_LENGTH):
        return None
    try:
        contents = _contents(request)
    except RequestDataTooBig:
        return None  # the view refuses it in its own words
    form = (key, request.method, request.get_full_path(), request.headers.get("Authorization"))
    return Sending(_digest(form), _digest(contents), is_api)


def _contents(request: HttpRequest) -> object:
    if request.method != "POST" or request.content_type not in _FORM_TYPES:
        return request.body
    files = []
    for field, uploads in request.FILES.lists():
        for upload in uploads:
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            files.append((field, upload.name, digest.hexdigest()))
    return list(request.POST.lists()), files


def _digest(value: object) -> str:
    """Keyed, since a form may hold a password."""
    return salted_hmac(__name__, ascii(value), algorithm="sha256").hexdigest()


def _earlier(sending: Sending) -> Receipt | None:
    receipt = Receipt.objects.filter(form=sending.form).first()
    return receipt if receipt and sending.repeats(receipt) else None


def _record(sending: Sending, response: HttpResponseBase) -> Receipt | None:
    """Gives the twin's receipt, if there is one."""
    answer = {
        "contents": sending.contents,
        "at": timezone.now(),
        "status": response.status_code,
        "location": response.get("Location", ""),
        "json": response.render().text if sending.is_api and isinstance(response, Response) else "",
    }
    with contextlib.suppress(IntegrityError), transaction.atomic():
        Receipt.objects.create(form=sending.form, **answer)
        return None
    receipt = Receipt.objects.select_for_update().get(form=sending.form)
    if sending.repeats(receipt):
        return receipt
    Receipt.objects.filter(form=sending.form).update(**answer)
    return None


def _answer_again(request: HttpRequest, sending: Sending, receipt: Receipt) -> HttpResponse:
    if sending.is_api:
        if receipt.contents != sending.contents:
            return JsonResponse({"detail": f"This {KEY_HEADER} was used for another request."}, status=422)
        headers = {"Idempotent-Replayed": "true"} | (
            {"Location": receipt.location} if receipt.location else {}
        )
        return HttpResponse(receipt.json, "application/json", receipt.status, headers=headers)
    notice = _("That arrived the first time you sent it, and is recorded once.")
    if "HX-Request" in request.headers:
        messages.info(request, notice)
        return HttpResponseClientRefresh()
    if receipt.location:
        messages.info(request, notice)
        return HttpResponseRedirect(receipt.location)
    return render(request, "error.html", {"heading": _("Already done"), "reason": notice})
