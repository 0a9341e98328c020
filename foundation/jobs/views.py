from pathlib import PurePath
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from foundation.accounts.requests import signed_in_user
from foundation.jobs.models import Job
from foundation.jobs.services import own_job, retry_job


@login_required
def job(request: HttpRequest, job_id: UUID) -> HttpResponse:
    if request.method == "POST":
        return redirect(retry_job(signed_in_user(request), job_id))
    shown = own_job(signed_in_user(request), job_id)
    is_poll = "HX-Request" in request.headers
    if shown.is_over and shown.next_url:
        return HttpResponseClientRedirect(shown.next_url) if is_poll else redirect(shown.next_url)
    return render(request, "jobs/progress.html" if is_poll else "jobs/job.html", {"job": shown})


@login_required
def job_file(request: HttpRequest, job_id: UUID) -> FileResponse:
    return file_response(own_job(signed_in_user(request), job_id))


def file_response(finished: Job) -> FileResponse:
    if not finished.has_file:
        raise Http404
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(finished.file.open("rb"), filename=PurePath(str(finished.file)).name, headers=headers)
