from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.play_serializers import (
    ClockSerializer,
    NamedRoundsSerializer,
    PairingSerializer,
    PodSerializer,
    PodSettingsSerializer,
    RoundSerializer,
    SetClockSerializer,
    StartSerializer,
    SwapSerializer,
)
from events.api.serializers import ReasonSerializer
from events.api.support import (
    POD,
    VERSION,
    VersionSerializer,
    as_read,
    objected,
    pod_number,
    staffed_event,
    staffed_round,
    valid,
)
from events.permissions import May
from events.queries.clock import round_clock
from events.queries.next_step import Progress, progress_of
from events.services import all_pods, clock, pods, rounds, swaps
from events.services.results import OverrideNeededError
from events.services.versions import draft_of, pairing_of, subject_of
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted


@extend_schema(operation_id="events_pods_list", responses=PodSerializer(many=True))
@api_view(["GET"])
def pod_list(request: Request, code: str) -> Response:
    """Who is paired together, for how many rounds, and what comes next. Most events have one pod."""
    return Response(PodSerializer(progress_of(staffed_event(request, code)), many=True).data)


@extend_schema(request=PodSettingsSerializer, responses=PodSerializer)
@api_view(["PATCH"])
def one_pod(request: Request, code: str, pod: int) -> Response:
    """Sets a pod's own rounds, clock, tables or cut, once its first round is drafted."""
    found = get_object_or_404(staffed_event(request, code).pods, number=pod)
    with as_read(request, found.event):
        changed = pods.change_pod(signed_in_user(request), found, **valid(PodSettingsSerializer, request))
    return Response(PodSerializer(Progress(changed)).data)


@extend_schema(request=VersionSerializer, responses=PodSerializer)
@api_view(["POST"])
def end_swiss(request: Request, code: str, pod: int) -> Response:
    """Ends the Swiss after the rounds that have been played."""
    found = get_object_or_404(staffed_event(request, code).pods, number=pod)
    with as_read(request, found.event, *pods.rounds_at_the_end(found)):
        ended = pods.end_swiss(signed_in_user(request), found)
    return Response(PodSerializer(Progress(ended)).data)


@extend_schema(operation_id="events_rounds_list", responses=RoundSerializer(many=True))
@api_view(["GET"])
def round_list(request: Request, code: str) -> Response:
    """Every round of every pod, with its matches."""
    found = staffed_event(request, code).rounds.select_related("pod").prefetch_related("matches")
    return Response(RoundSerializer(found, many=True).data)


@extend_schema(methods=["GET"], parameters=[POD], responses=RoundSerializer)
@extend_schema(
    methods=["DELETE"], parameters=[POD, VERSION], request=VersionSerializer, responses={204: None}
)
@api_view(["GET", "DELETE"])
def one_round(request: Request, code: str, number: int) -> Response:
    """One round. Only a draft can be deleted."""
    round_ = staffed_round(request, code, number)
    if request.method == "DELETE":
        with as_read(request, round_.event, draft_of(round_)):
            rounds.discard_draft(signed_in_user(request), round_)
        return Response(status=status.HTTP_204_NO_CONTENT)
    return Response(RoundSerializer(round_).data)


@extend_schema(parameters=[POD], request=PairingSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def pair(request: Request, code: str, number: int) -> Response:
    """Starts pairing this round, of the Swiss or the cut, as a draft. Asking twice makes one round."""
    event, asked = staffed_event(request, code), valid(PairingSerializer, request)
    return accepted(
        rounds.start_pairing(signed_in_user(request), event, number, pod=pod_number(request), **asked)
    )


@extend_schema(request=NamedRoundsSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def pair_pods(request: Request, code: str) -> Response:
    """Starts pairing a round of several pods, as drafts: all of them or none."""
    event, asked = staffed_event(request, code, May.RUN_ROUNDS), valid(NamedRoundsSerializer, request)
    return accepted(rounds.start_pairing_pods(signed_in_user(request), event, asked["rounds"]))


@extend_schema(request=StartSerializer, responses=RoundSerializer(many=True))
@api_view(["POST"])
def start_pods(request: Request, code: str) -> Response:
    """Publishes any of these rounds that are drafts, and starts their clocks at one instant."""
    event, numbers = staffed_event(request, code, May.RUN_ROUNDS), valid(StartSerializer, request)["rounds"]
    with as_read(request, event, *all_pods.pairings_shown(all_pods.named_rounds(event, numbers))):
        started = all_pods.publish_and_start(signed_in_user(request), event, numbers)
    return Response(RoundSerializer(started, many=True).data)


@extend_schema(parameters=[POD], request=SwapSerializer, responses=RoundSerializer)
@api_view(["POST"])
def swap(request: Request, code: str, number: int) -> Response:
    """Swaps two players in a draft."""
    round_, asked = staffed_round(request, code, number), valid(SwapSerializer, request)
    one, other = (get_object_or_404(round_.event.players, id=asked[side]) for side in ("one", "other"))
    try:
        with as_read(request, round_.event, draft_of(round_)):
            swaps.swap_players(signed_in_user(request), round_, one, other, asked["override"])
    except OverrideNeededError as objection:
        return objected(objection)
    return Response(RoundSerializer(round_).data)


@extend_schema(parameters=[POD], request=VersionSerializer, responses=RoundSerializer)
@api_view(["POST"])
def publish(request: Request, code: str, number: int) -> Response:
    """Shows a draft to the players."""
    round_ = staffed_round(request, code, number)
    with as_read(request, round_.event, draft_of(round_)):
        rounds.publish(signed_in_user(request), round_)
    return Response(RoundSerializer(staffed_round(request, code, number)).data)


@extend_schema(parameters=[POD], request=VersionSerializer, responses=RoundSerializer)
@api_view(["POST"])
def start(request: Request, code: str, number: int) -> Response:
    """Starts play, and the clock."""
    round_ = staffed_round(request, code, number)
    with as_read(request, round_.event, pairing_of(round_)):
        rounds.start(signed_in_user(request), round_)
    return Response(RoundSerializer(staffed_round(request, code, number)).data)


@extend_schema(parameters=[POD], request=ReasonSerializer, responses={204: None})
@api_view(["POST"])
def undo(request: Request, code: str, number: int) -> Response:
    """Takes back a pod's latest round. Its results stay on record."""
    round_ = staffed_round(request, code, number)
    with as_read(request, round_.event, pairing_of(round_)):
        rounds.undo_round(signed_in_user(request), round_, **valid(ReasonSerializer, request))
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(parameters=[POD], request=SetClockSerializer, responses=ClockSerializer)
@api_view(["GET", "PATCH"])
def round_timer(request: Request, code: str, number: int) -> Response:
    """The round's clock. PATCH pauses it, resumes it or changes its length."""
    round_ = staffed_round(request, code, number)
    if request.method == "PATCH":
        asked = valid(SetClockSerializer, request)
        clock_state = [subject_of(round_, "clock")] if "paused" in asked else []
        with as_read(request, round_.event, pairing_of(round_), *clock_state):
            if "minutes" in asked:
                with as_read(request, round_.event):
                    clock.set_length(signed_in_user(request), round_, asked["minutes"])
            if "paused" in asked:
                clock.set_paused(signed_in_user(request), round_, asked["paused"])
        round_.refresh_from_db()
    return Response(ClockSerializer(round_clock(round_)).data)
