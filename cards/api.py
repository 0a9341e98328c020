from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.services import start_sync
from cards.syncing.sources import SOURCES
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted


class SyncSerializer(serializers.Serializer[Any]):
    sources = serializers.ListField(
        child=serializers.ChoiceField(list(SOURCES)), min_length=1, max_length=len(SOURCES)
    )


@extend_schema(request=SyncSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def sync(request: Request) -> Response:
    """Starts fetching cards and printed text. Only for the account that manages the site."""
    asked = SyncSerializer(data=request.data)
    asked.is_valid(raise_exception=True)
    return accepted(start_sync(signed_in_user(request), asked.validated_data["sources"]))


urlpatterns = [path("catalogue/sync/", sync)]
