from collections.abc import Callable
from functools import wraps
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import staffed_event, valid
from events.permissions import May
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from foundation.printing.paper import Paper
from judge.engine.kernel.report import report
from judge.engine.pokemon.live.pasted import games_in
from judge.replay import playing, rulings, serializers, services
from judge.replay.access import dispute_for, disputes_seen_by, tables_of
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import LogReplay, log_of, read_with
from judge.replay.replaying import as_refusal, replayed, under_todays_cards

_MOST_LISTED = 200
_TRACE_OR_CONFLICT = {200: serializers.StoredTraceSerializer, 409: None}


def of_dispute(view: Callable[..., Response]) -> Callable[..., Response]:
    """Finds the dispute, and answers 409 where someone else has changed it first."""

    @wraps(view)
    def with_dispute(request: Request, dispute_id: int, **parts: Any) -> Response:
        try:
            return view(request, dispute_for(signed_in_user(request), dispute_id), **parts)
        except services.ConflictError as conflict:
            return Response({"detail": conflict.messages[0]}, status.HTTP_409_CONFLICT)

    return with_dispute


def _editing(request: Request, stored: StoredDispute, asked: dict[str, Any]) -> services.Editing:
    return services.Editing(signed_in_user(request), stored, asked["version"])


def _trace(stored: StoredDispute, line: int) -> Response:
    with as_refusal():
        current = replayed(stored.text)
        about = {"version": stored.version, "line": line, "fixes": current.fixes(line)}
        return Response({**about, **report(current.trace(line))})


@extend_schema(request=serializers.ReplaySerializer, responses=serializers.ReplayedSerializer)
@api_view(["POST"])
def replay(request: Request) -> Response:
    """Replays a dispute file or a Pokémon TCG Live log, and stores nothing."""
    asked = valid(serializers.ReplaySerializer, request)
    with as_refusal("text"):
        disputes = [read_with(text, asked["lists"]) for text in games_in(asked["text"])]
        return Response(_as_one([report(under_todays_cards(each).trace(asked["line"])) for each in disputes]))


def _as_one(games: list[dict[str, Any]]) -> dict[str, Any]:
    """A client that expects one game still gets every game's findings."""
    if len(games) == 1:
        return games[0]
    joined: dict[str, list[Any]] = {"steps": [], "faults": [], "unchecked": []}
    for game in games:
        joined["faults"] += [each | {"step": each["step"] + len(joined["steps"])} for each in game["faults"]]
        joined["steps"] += game["steps"]
        joined["unchecked"] += game["unchecked"]
    return next((each for each in games if each["stop"]), games[0]) | joined | {"games": games}


@extend_schema(
    methods=["GET"], operation_id="disputes_list", responses=serializers.DisputeSummarySerializer(many=True)
)
@extend_schema(
    methods=["POST"], request=serializers.OpeningSerializer, responses={201: serializers.DisputeSerializer}
)
@api_view(["GET", "POST"])
def dispute_list(request: Request) -> Response:
    """The 200 most recently changed of your own disputes and those of events that you judge."""
    actor = signed_in_user(request)
    if request.method == "GET":
        return Response(
            serializers.DisputeSummarySerializer(disputes_seen_by(actor)[:_MOST_LISTED], many=True).data
        )
    asked, match = valid(serializers.OpeningSerializer, request), None
    if at := asked.get("at"):
        tables = tables_of(staffed_event(request, at["event"], May.JUDGE))
        match = get_object_or_404(
            tables, round__pod__number=at["pod"], round__number=at["round"], table=at["table"]
        )
    stored = services.open_dispute(actor, asked["text"], match, asked["lists"])
    return Response(serializers.DisputeSerializer(stored).data, status.HTTP_201_CREATED)


@extend_schema(
    request=serializers.RewriteSerializer, responses={200: serializers.DisputeSerializer, 409: None}
)
@extend_schema(methods=["DELETE"], parameters=[serializers.SeenSerializer], responses={204: None, 409: None})
@api_view(["GET", "PUT", "DELETE"])
@of_dispute
def one_dispute(request: Request, stored: StoredDispute) -> Response:
    """A dispute and its text. A new text is kept as a new version. One with no ruling can be deleted."""
    if request.method == "DELETE":
        seen = serializers.SeenSerializer(data=request.query_params)
        seen.is_valid(raise_exception=True)
        services.delete_dispute(_editing(request, stored, seen.validated_data))
        return Response(status=status.HTTP_204_NO_CONTENT)
    if request.method == "PUT":
        asked = valid(serializers.RewriteSerializer, request)
        services.save_text(_editing(request, stored, asked), asked["text"])
    return Response(serializers.DisputeSerializer(stored).data)


@extend_schema(responses=serializers.DisputeVersionSerializer(many=True))
@api_view(["GET"])
@of_dispute
def versions(request: Request, stored: StoredDispute) -> Response:
    """Who changed what, newest first."""
    kept = stored.versions.select_related("entered_by").defer("text")
    return Response(serializers.DisputeVersionSerializer(kept, many=True).data)


@extend_schema(parameters=[serializers.LineSerializer], responses=serializers.StoredTraceSerializer)
@api_view(["GET"])
@of_dispute
def trace(request: Request, stored: StoredDispute) -> Response:
    """The steps of one line of play, and the physical fixes that lead to it from the first."""
    asked = serializers.LineSerializer(data=request.query_params)
    asked.is_valid(raise_exception=True)
    return _trace(stored, asked.validated_data["line"])


@extend_schema(responses=serializers.LogSerializer)
@api_view(["GET"])
@of_dispute
def log(request: Request, stored: StoredDispute) -> Response:
    """The Live log that it was read from, if any, and what was found, by the log's own line numbers."""
    with as_refusal():
        found = LogReplay(replayed(stored.text).trace(), log_of(stored))
    return Response(serializers.LogSerializer(found).data)


@extend_schema(request=serializers.NewActionSerializer, responses=_TRACE_OR_CONFLICT)
@api_view(["POST"])
@of_dispute
def actions(request: Request, stored: StoredDispute) -> Response:
    """Adds an action to the end of a line of play, or before one of its actions."""
    asked = valid(serializers.NewActionSerializer, request)
    playing.add_action(_editing(request, stored, asked), asked["line"], asked["text"], asked.get("before"))
    return _trace(stored, asked["line"])


@extend_schema(request=serializers.AnswerSerializer, responses=_TRACE_OR_CONFLICT)
@api_view(["POST"])
@of_dispute
def answers(request: Request, stored: StoredDispute) -> Response:
    """Answers the open question, or changes an earlier answer."""
    asked = valid(serializers.AnswerSerializer, request)
    playing.answer(
        _editing(request, stored, asked), asked["line"], asked["action"], asked["key"], asked["value"]
    )
    return _trace(stored, asked["line"])


@extend_schema(request=serializers.BranchSerializer, responses=_TRACE_OR_CONFLICT)
@api_view(["POST"])
@of_dispute
def branches(request: Request, stored: StoredDispute) -> Response:
    """Starts a new line of play from just before an action."""
    asked = valid(serializers.BranchSerializer, request)
    return _trace(stored, playing.branch(_editing(request, stored, asked), asked["line"], asked["action"]))


@extend_schema(methods=["GET"], responses=serializers.RulingSerializer(many=True))
@extend_schema(
    methods=["POST"],
    request=serializers.NewRulingSerializer,
    responses={201: serializers.RulingSerializer, 409: None},
)
@api_view(["GET", "POST"])
@of_dispute
def ruling_list(request: Request, stored: StoredDispute) -> Response:
    """Issuing a ruling freezes every step as it stands."""
    if request.method == "GET":
        return Response(serializers.RulingSerializer(stored.rulings.all(), many=True).data)
    asked = valid(serializers.NewRulingSerializer, request)
    issued = rulings.issue_ruling(_editing(request, stored, asked), asked["decision"], asked.get("line"))
    return Response(serializers.RulingSerializer(issued).data, status.HTTP_201_CREATED)


@extend_schema(request=serializers.PrintRulingSerializer, responses={202: JobSerializer})
@api_view(["POST"])
@of_dispute
def print_ruling(request: Request, stored: StoredDispute, ruling_id: int) -> Response:
    """Starts making the ruling's PDF."""
    paper = Paper(valid(serializers.PrintRulingSerializer, request)["paper"])
    ruling = get_object_or_404(stored.rulings, id=ruling_id)
    return accepted(rulings.start_printing(signed_in_user(request), ruling, paper))
