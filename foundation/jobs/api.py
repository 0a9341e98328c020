from uuid import UUID

from django.http import FileResponse
from django.urls import path, reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from foundation.accounts.requests import signed_in_user
from foundation.jobs.models import Job
from foundation.jobs.services import own_job, retry_job
from foundation.jobs.views import file_response


class JobSerializer(serializers.ModelSerializer[Job]):
    file = serializers.SerializerMethodField()

    class Meta:
        model = Job
        fields = ["id", "title", "state", "done", "total", "message", "file"]

    def get_file(self, job: Job) -> str | None:
        return reverse("api-job-file", args=[job.id]) if job.has_file else None


def accepted(job: Job) -> Response:
    """The answer to a request that started a job."""
    location = reverse("api-job", args=[job.id])
    return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED, headers={"Location": location})


@extend_schema(responses=JobSerializer)
@api_view(["GET"])
def job(request: Request, job_id: UUID) -> Response:
    """The state of a job that you started."""
    return Response(JobSerializer(own_job(signed_in_user(request), job_id)).data)


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def retry(request: Request, job_id: UUID) -> Response:
    """Runs a job again, if it failed or its file has been cleared away."""
    return accepted(retry_job(signed_in_user(request), job_id))


@extend_schema(responses={(200, "application/pdf"): bytes})
@api_view(["GET"])
def job_file(request: Request, job_id: UUID) -> FileResponse:
    """The file that a job made."""
    return file_response(own_job(signed_in_user(request), job_id))


urlpatterns = [
    path("jobs/<uuid:job_id>/", job, name="api-job"),
    path("jobs/<uuid:job_id>/retry/", retry),
    path("jobs/<uuid:job_id>/file/", job_file, name="api-job-file"),
]
