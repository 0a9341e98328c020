from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from decklists.forms import validate_event_date
from events.api.serializers import EventSerializer, PlayerSerializer
from events.api.support import staffed_event, valid
from events.models import Event, Regular, StandingStaff, Store
from events.permissions import May, require_in_store, stores_staffed_by
from events.queries.duplicates import Likeness, likely_duplicates
from events.queries.regulars import regulars_of, with_attendance
from events.services import entries, merging, standing_staff, stores
from events.services.repeating import repeat_event
from foundation.accounts.requests import signed_in_user

_MAX_ID = 2**31 - 1


class StoreSerializer(serializers.ModelSerializer[Store]):
    logo_url = serializers.CharField(read_only=True)
    version = serializers.IntegerField(required=False, help_text="A stale write is answered with 409.")

    class Meta:
        model = Store
        fields = ["code", "name", "years_until_erasure", "logo_url", "version"]


class StandingStaffSerializer(serializers.ModelSerializer[StandingStaff]):
    username = serializers.CharField(source="user.username", max_length=150)

    class Meta:
        model = StandingStaff
        fields = ["id", "username", "role"]


class RegularSerializer(serializers.ModelSerializer[Regular]):
    events = serializers.IntegerField(read_only=True, help_text="How many they have entered.")
    last_came = serializers.DateField(read_only=True, allow_null=True)

    class Meta:
        model = Regular
        fields = ["id", "name", "birth_year", "events", "last_came"]


class DuplicatesSerializer(serializers.Serializer[Any]):
    likeness = serializers.ChoiceField([each.value for each in Likeness])
    people = RegularSerializer(many=True)


class LookalikesSerializer(serializers.Serializer[Any]):
    regulars = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=_MAX_ID), max_length=merging.MOST_AT_ONCE
    )


class RegularEntrySerializer(serializers.Serializer[Any]):
    regular = serializers.IntegerField(min_value=1, max_value=_MAX_ID)
    check_in = serializers.BooleanField(default=False)


class RepeatSerializer(serializers.Serializer[Any]):
    date = serializers.DateField(validators=[validate_event_date])
    name = serializers.CharField(max_length=120, required=False, help_text="By default, the same.")


def staffed_store(request: Request, store_code: str, ability: May = May.SEE_DESK) -> Store:
    found = get_object_or_404(Store, code=store_code)
    require_in_store(request.user, found, ability)
    return found


@extend_schema(request=RepeatSerializer, responses={201: EventSerializer})
@api_view(["POST"])
def repeat(request: Request, code: str) -> Response:
    """A new event in the same season, with the same settings and staff, and the regulars not yet checked in.

    It is for an organiser of the store. The new event uses check-in, has no sanction ID, and keeps its lists
    private.
    """
    event = get_object_or_404(Event, code=code)
    require_in_store(request.user, event.store, May.ORGANISE)
    made = repeat_event(signed_in_user(request), event, **valid(RepeatSerializer, request))
    return Response(EventSerializer(made).data, status.HTTP_201_CREATED)


@extend_schema(request=RegularEntrySerializer, responses=PlayerSerializer)
@api_view(["POST"])
def enter_regular(request: Request, code: str) -> Response:
    """Enters one of the store's regulars, with the details that they last gave. For its standing staff."""
    event, asked = staffed_event(request, code), valid(RegularEntrySerializer, request)
    player = entries.add_regular(signed_in_user(request), event, asked["regular"], check_in=asked["check_in"])
    return Response(PlayerSerializer(player).data)


@extend_schema(operation_id="stores_list", responses=StoreSerializer(many=True))
@api_view(["GET"])
def store_list(request: Request) -> Response:
    """The stores where you are standing staff."""
    return Response(StoreSerializer(stores_staffed_by(request.user), many=True).data)


@extend_schema(request=StoreSerializer, responses=StoreSerializer)
@api_view(["GET", "PATCH"])
def store(request: Request, store_code: str) -> Response:
    """A store's own details."""
    found = staffed_store(request, store_code)
    if request.method == "PATCH":
        found = stores.change_store(signed_in_user(request), found, **valid(StoreSerializer, request))
    return Response(StoreSerializer(found).data)


@extend_schema(methods=["GET"], responses=StandingStaffSerializer(many=True))
@extend_schema(methods=["POST"], request=StandingStaffSerializer, responses=StandingStaffSerializer)
@api_view(["GET", "POST"])
def staff(request: Request, store_code: str) -> Response:
    """The standing staff. POST gives a role to someone who has worked at one of the store's events."""
    found = staffed_store(request, store_code, May.ORGANISE)
    if request.method == "POST":
        asked = valid(StandingStaffSerializer, request)
        username, role = asked["user"]["username"], asked["role"]
        member = standing_staff.set_standing_role(signed_in_user(request), found, username, role)
        return Response(StandingStaffSerializer(member).data)
    return Response(
        StandingStaffSerializer(found.staff.select_related("user").order_by("id"), many=True).data
    )


@extend_schema(request=None, responses={204: None})
@api_view(["DELETE"])
def member(request: Request, store_code: str, standing_id: int) -> Response:
    """Removes someone from the store and from all of its events."""
    found = get_object_or_404(staffed_store(request, store_code, May.ORGANISE).staff, id=standing_id)
    standing_staff.remove_standing_staff(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(responses=RegularSerializer(many=True))
@api_view(["GET"])
def regulars(request: Request, store_code: str) -> Response:
    """Everyone whom the store knows."""
    everyone = with_attendance(regulars_of(staffed_store(request, store_code))).order_by("id")
    return Response(RegularSerializer(everyone, many=True).data)


@extend_schema(responses=DuplicatesSerializer(many=True))
@api_view(["GET"])
def duplicates(request: Request, store_code: str) -> Response:
    """Groups of regulars who may be one person, the likeliest first."""
    groups = likely_duplicates(staffed_store(request, store_code, May.ORGANISE))
    return Response(DuplicatesSerializer(groups, many=True).data)


@extend_schema(request=LookalikesSerializer, responses=RegularSerializer)
@api_view(["POST"])
def merge(request: Request, store_code: str) -> Response:
    """Makes these regulars one."""
    found = staffed_store(request, store_code, May.ORGANISE)
    ids = valid(LookalikesSerializer, request)["regulars"]
    kept = merging.merge_regulars(signed_in_user(request), found, ids)
    return Response(RegularSerializer(with_attendance(found.regulars.all()).get(id=kept.id)).data)


@extend_schema(request=LookalikesSerializer, responses={204: None})
@api_view(["POST"])
def keep_apart(request: Request, store_code: str) -> Response:
    """Notes that these regulars are different people."""
    found = staffed_store(request, store_code, May.ORGANISE)
    merging.keep_apart(signed_in_user(request), found, valid(LookalikesSerializer, request)["regulars"])
    return Response(status=status.HTTP_204_NO_CONTENT)
