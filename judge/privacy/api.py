from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.players import staffed_player
from events.api.serializers import PlayerSerializer
from events.api.support import staffed_event
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from judge.privacy.erasure import erase_player
from judge.privacy.export import start_export


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def export(request: Request, code: str) -> Response:
    """Starts a zip file of everything that is stored about the event."""
    return accepted(start_export(signed_in_user(request), staffed_event(request, code)))


@extend_schema(request=None, responses=PlayerSerializer)
@api_view(["POST"])
def erase(request: Request, code: str, player_id: int) -> Response:
    """Erases a player's personal details and list, and keeps their results. It cannot be undone."""
    erased = erase_player(signed_in_user(request), staffed_player(request, code, player_id))
    return Response(PlayerSerializer(erased).data)


urlpatterns = [
    path("events/<str:code>/archive/", export),
    path("events/<str:code>/players/<int:player_id>/erase/", erase),
]
