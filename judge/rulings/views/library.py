"""The official documents, and the library for use with no connection."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_POST, require_safe

from foundation.accounts.requests import signed_in_user
from foundation.uploads import MEGABYTE, LimitedFileField
from judge.rulings.library import documents
from judge.rulings.models import OfficialDocument
from judge.rulings.official import loading
from judge.rulings.offline import library_file, static_text

_SECTIONS_ON_A_PAGE = 150


class UploadForm(forms.Form):
    file = LimitedFileField(
        loading.MAX_MEGABYTES * MEGABYTE,
        label=_("File"),
        help_text=_(
            "A rulebook or handbook as PDF or text, a saved Compendium page, or Palworld's Q&A as JSON."
        ),
    )


def library(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_bound:
        loading.require_manager(signed_in_user(request))
    if form.is_valid():
        file = form.cleaned_data["file"]
        return redirect(loading.start_loading(signed_in_user(request), file.name, file.read()))
    loaded = OfficialDocument.objects.annotate(section_count=Count("sections")).order_by("game", "key")
    return render(
        request, "rulings/library.html", {"loaded": loaded, "cited": documents().values(), "form": form}
    )


def document(request: HttpRequest, key: str) -> HttpResponse:
    """`at` names a section, and opens the page that holds it."""
    shown = get_object_or_404(OfficialDocument, key=key)
    number: int | str | None = request.GET.get("page")
    if not number and (wanted := shown.sections.filter(anchor=request.GET.get("at", "")).first()):
        number = shown.sections.filter(position__lt=wanted.position).count() // _SECTIONS_ON_A_PAGE + 1
    chapters = shown.sections.exclude(heading="").exclude(anchor__regex=r"\..*\.").defer("text")
    context = {
        "document": shown,
        "game": shown.game,
        "contents": chapters if chapters.count() <= _SECTIONS_ON_A_PAGE else [],
        "page": Paginator(shown.sections.all(), _SECTIONS_ON_A_PAGE).get_page(number),
    }
    return render(request, "rulings/document.html", context)


@require_POST
@login_required
def remove_document(request: HttpRequest, key: str) -> HttpResponse:
    shown = get_object_or_404(OfficialDocument, key=key)
    loading.remove_document(signed_in_user(request), shown)
    messages.success(request, _("%s is removed.") % shown)
    return redirect("rulings:library")


@require_safe
@gzip_page
@cache_control(no_cache=True)
@etag(lambda request: library_file().version)
def offline(request: HttpRequest) -> HttpResponse:
    saved = {"Content-Disposition": 'attachment; filename="floorjudge-library.html"'}
    built = library_file()
    headers = {"Content-Security-Policy": f"{built.policy}; frame-ancestors 'none'"}
    return HttpResponse(built.html, headers=headers | saved if "download" in request.GET else headers)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a worker may only answer for addresses beneath its own."""
    return HttpResponse(static_text("service-worker.js"), content_type="text/javascript; charset=utf-8")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"floorjudge/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": "Floorjudge",
        "start_url": reverse("rulings:search"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#f4f3ee",
        "theme_color": "#0f6b5c",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
