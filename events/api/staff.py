from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import staffed_event, valid
from events.models import Event, Invitation, Role, Staff, StaffRequest, TeamInvitation
from events.permissions import May
from events.services import staff, team
from foundation.accounts.requests import signed_in_user
from foundation.accounts.transport import link_to


class StaffSerializer(serializers.ModelSerializer[Staff]):
    username = serializers.CharField(source="user.username")

    class Meta:
        model = Staff
        fields = ["id", "username", "role"]


class InvitationSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    role = serializers.ChoiceField(Role.choices)
    url = serializers.SerializerMethodField()

    def get_url(self, invitation: Invitation | TeamInvitation) -> str:
        return link_to(self.context["request"], invitation.get_absolute_url())


class TeamInvitationSerializer(InvitationSerializer):
    role = serializers.ChoiceField(Role.choices, default=Role.JUDGE, help_text="`judge` or `scorekeeper`.")
    hours = serializers.IntegerField(
        write_only=True, min_value=1, max_value=team.MOST_HOURS, default=team.USUAL_HOURS
    )
    expires_at = serializers.DateTimeField(read_only=True)


class StaffRequestSerializer(serializers.ModelSerializer[StaffRequest]):
    role = serializers.ChoiceField(Role.choices, source="invitation.role")

    class Meta:
        model = StaffRequest
        fields = ["id", "username", "number", "role", "created_at"]


def _organised(request: Request, code: str) -> Event:
    return staffed_event(request, code, May.ORGANISE)


@extend_schema(responses=StaffSerializer(many=True))
@api_view(["GET"])
def members(request: Request, code: str) -> Response:
    """An event's staff."""
    everyone = _organised(request, code).staff.select_related("user").order_by("id")
    return Response(StaffSerializer(everyone, many=True).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def member(request: Request, code: str, member_id: int) -> Response:
    """Takes someone off the staff."""
    found = get_object_or_404(_organised(request, code).staff, id=member_id)
    staff.remove_staff(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(methods=["GET"], responses=InvitationSerializer(many=True))
@extend_schema(methods=["POST"], request=InvitationSerializer, responses={201: InvitationSerializer})
@api_view(["GET", "POST"])
def invitations(request: Request, code: str) -> Response:
    """Links that each make one person staff, within seven days."""
    event, context = _organised(request, code), {"request": request}
    if request.method == "POST":
        made = staff.invite(signed_in_user(request), event, **valid(InvitationSerializer, request))
        return Response(InvitationSerializer(made, context=context).data, status.HTTP_201_CREATED)
    unused = [each for each in event.invitations.order_by("id") if not each.has_expired]
    return Response(InvitationSerializer(unused, many=True, context=context).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def invitation(request: Request, code: str, invitation_id: int) -> Response:
    """Cancels an invitation."""
    found = get_object_or_404(_organised(request, code).invitations, id=invitation_id)
    staff.cancel_invitation(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(methods=["GET"], responses=TeamInvitationSerializer(many=True))
@extend_schema(methods=["POST"], request=TeamInvitationSerializer, responses={201: TeamInvitationSerializer})
@api_view(["GET", "POST"])
def team_invitations(request: Request, code: str) -> Response:
    """Links by which any number may ask to be staff. Their requests wait in `staff-requests/`."""
    event, context = _organised(request, code), {"request": request}
    if request.method == "POST":
        made = team.invite_team(signed_in_user(request), event, **valid(TeamInvitationSerializer, request))
        return Response(TeamInvitationSerializer(made, context=context).data, status.HTTP_201_CREATED)
    return Response(TeamInvitationSerializer(team.open_invitations(event), many=True, context=context).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def team_invitation(request: Request, code: str, team_invitation_id: int) -> Response:
    """Stops the link. Those who have asked can still be approved."""
    found = get_object_or_404(_organised(request, code).team_invitations, id=team_invitation_id)
    team.end_invitation(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(responses=StaffRequestSerializer(many=True))
@api_view(["GET"])
def staff_requests(request: Request, code: str) -> Response:
    """Those who wait to be approved, oldest first."""
    return Response(StaffRequestSerializer(team.waiting_in(_organised(request, code)), many=True).data)


@extend_schema(methods=["POST"], request=None, responses={201: StaffSerializer})
@extend_schema(methods=["DELETE"], responses={204: None})
@api_view(["POST", "DELETE"])
def staff_request(request: Request, code: str, staff_request_id: int) -> Response:
    """POST approves the request, and DELETE refuses it."""
    event, actor = _organised(request, code), signed_in_user(request)
    found = get_object_or_404(team.waiting_in(event), id=staff_request_id)
    if request.method == "POST":
        return Response(StaffSerializer(team.approve(actor, event, found.id)).data, status.HTTP_201_CREATED)
    team.refuse(actor, event, [found.id])
    return Response(status=status.HTTP_204_NO_CONTENT)
