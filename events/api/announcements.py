from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import staffed_event, valid
from events.models import Announcement, Event
from events.services import announcements
from foundation.accounts.requests import signed_in_user


class AnnouncementSerializer(serializers.ModelSerializer[Announcement]):
    minutes = serializers.IntegerField(
        write_only=True,
        min_value=1,
        max_value=announcements.MOST_MINUTES,
        default=announcements.USUAL_MINUTES,
        help_text="How long it is shown.",
    )

    class Meta:
        model = Announcement
        fields = ["id", "text", "minutes", "created_at", "ends_at"]
        read_only_fields = ["ends_at"]


@extend_schema(methods=["GET"], responses=AnnouncementSerializer(many=True))
@extend_schema(methods=["POST"], request=AnnouncementSerializer, responses={201: AnnouncementSerializer})
@api_view(["GET", "POST"])
@permission_classes([IsAuthenticatedOrReadOnly])
def standing(request: Request, code: str) -> Response:
    """The announcements that are showing, newest first. Anyone may read them."""
    if request.method == "POST":
        event = staffed_event(request, code)
        posted = announcements.post(signed_in_user(request), event, **valid(AnnouncementSerializer, request))
        return Response(AnnouncementSerializer(posted).data, status.HTTP_201_CREATED)
    showing = get_object_or_404(Event, code=code).announcements.standing()
    return Response(AnnouncementSerializer(showing, many=True).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def take_down(request: Request, code: str, announcement_id: int) -> Response:
    """Takes an announcement off every page."""
    found = get_object_or_404(staffed_event(request, code).announcements, id=announcement_id)
    announcements.take_down(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)
