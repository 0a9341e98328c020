"""Printouts, exports, and what comes from other programs."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.outside_serializers import RosterFileSerializer, TomDetailsSerializer, TomFileSerializer
from events.api.play_serializers import (
    PasteSerializer,
    PrintoutSerializer,
    RoundSerializer,
    TomEntrySerializer,
    WatchSerializer,
)
from events.api.serializers import FileSerializer
from events.api.support import as_read, staffed_event, valid
from events.exports.csv import EXPORTS, as_csv
from events.exports.tdf import export_tdf
from events.services import mirror, pasted, printing, rosters
from events.services.tom_details import details_of, set_details
from events.services.tom_entries import dismiss_entry
from events.spreadsheets.limits import MAX_BYTES
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted


@extend_schema(request=PrintoutSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def printout(request: Request, code: str) -> Response:
    """Starts a PDF of the current pairings, their match slips, or the standings."""
    event, order = staffed_event(request, code), printing.Order(**valid(PrintoutSerializer, request))
    return accepted(printing.start_printing(signed_in_user(request), event, order))


@extend_schema(
    parameters=[OpenApiParameter("kind", str, OpenApiParameter.PATH, enum=list(EXPORTS))],
    responses={(200, "text/csv"): str},
)
@api_view(["GET"])
def export(request: Request, code: str, kind: str) -> HttpResponse:
    """The players, every published match, or the standings, as CSV."""
    event = staffed_event(request, code)
    if kind not in EXPORTS:
        raise Http404(f"Choose from: {', '.join(EXPORTS)}.")
    return HttpResponse(as_csv(EXPORTS[kind](event)), "text/csv; charset=utf-8")


@extend_schema(request=RosterFileSerializer, responses={202: JobSerializer})
@api_view(["POST"])
@parser_classes([MultiPartParser])
def import_roster(request: Request, code: str) -> Response:
    """Starts registering the players of a CSV or xlsx file.

    The job's message names the columns used and ignored. Where the headings leave a doubt the job fails,
    and adds nobody: send the file again with `columns`.
    """
    event, asked = staffed_event(request, code), valid(RosterFileSerializer, request)
    data = asked.pop("file").read(MAX_BYTES + 1)
    return accepted(rosters.start_import(signed_in_user(request), event, data, rosters.Reading(**asked)))


@extend_schema(request=PasteSerializer, responses=RoundSerializer)
@api_view(["POST"])
def paste(request: Request, code: str, number: int) -> Response:
    """Publishes a round that another program paired, or updates it in place."""
    event, asked = staffed_event(request, code), valid(PasteSerializer, request)
    with as_read(request, event):
        round_ = pasted.paste_pairings(
            signed_in_user(request), event, number, asked["text"].encode(), asked["add_unknown"]
        )
    return Response(RoundSerializer(round_).data)


@extend_schema(methods=["GET"], responses={(200, "application/xml"): str})
@extend_schema(methods=["POST"], request=FileSerializer, responses={202: JobSerializer})
@api_view(["GET", "POST"])
@parser_classes([MultiPartParser])
def tom_file(request: Request, code: str) -> HttpResponse:
    """GET exports the event as a .tdf file. POST starts mirroring one."""
    event = staffed_event(request, code)
    if request.method == "POST":
        data = valid(FileSerializer, request)["file"].read(mirror.MAX_FILE_BYTES + 1)
        return accepted(mirror.receive_file(signed_in_user(request), event, data))
    return HttpResponse(export_tdf(event), "application/xml")


@extend_schema(responses=TomFileSerializer(many=True))
@api_view(["GET"])
def tom_files(request: Request, code: str) -> Response:
    """The file in use, the one before it, and any later one that was not used. The oldest comes first."""
    files = staffed_event(request, code).tom_files.defer("content", "before")
    return Response(TomFileSerializer(files, many=True).data)


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def confirm_tom_file(request: Request, code: str, file_id: int) -> Response:
    """Uses a file that looked older, or like another event's."""
    return accepted(mirror.confirm_file(signed_in_user(request), staffed_event(request, code), file_id))


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def undo_tom_file(request: Request, code: str, file_id: int) -> Response:
    """Takes back the file in use."""
    return accepted(mirror.start_undo(signed_in_user(request), staffed_event(request, code), file_id))


@extend_schema(request=TomDetailsSerializer, responses=TomDetailsSerializer)
@api_view(["GET", "PATCH"])
def tom_details(request: Request, code: str) -> Response:
    """The organiser and the place that an export names."""
    event = staffed_event(request, code)
    if request.method == "PATCH":
        set_details(signed_in_user(request), event, **valid(TomDetailsSerializer, request))
    return Response(details_of(event))


@extend_schema(request=WatchSerializer, responses={204: None})
@api_view(["PUT"])
def tom_watch(request: Request, code: str) -> Response:
    """Watches a .tdf file on the site's own machine."""
    event = staffed_event(request, code)
    mirror.set_watch(signed_in_user(request), event, **valid(WatchSerializer, request))
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(responses=TomEntrySerializer(many=True))
@api_view(["GET"])
def tom_entries(request: Request, code: str) -> Response:
    """What was decided here, and whether TOM's latest file has it."""
    entries = staffed_event(request, code).tom_entries.select_related("match__round")
    return Response(TomEntrySerializer(entries, many=True).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def dismiss_tom_entry(request: Request, code: str, entry_id: int) -> Response:
    """Takes an entry off the list. The decision itself stands."""
    dismiss_entry(
        signed_in_user(request), get_object_or_404(staffed_event(request, code).tom_entries, id=entry_id)
    )
    return Response(status=status.HTTP_204_NO_CONTENT)
