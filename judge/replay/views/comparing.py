"""Any two lines of play, side by side."""

from django.http import HttpRequest, HttpResponse

from judge.engine.kernel.picture import changed_parts
from judge.replay.faults import faults_of
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from judge.replay.views.support import dispute_page, dispute_view, place_in

_STEPS_COMPARED = 60


@dispute_view
def compare(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    current = replayed(stored.text)
    branches = current.dispute.branches
    if len(branches) == 1:
        return dispute_page(request, stored, "replay/compare.html")
    place = place_in(request, len(branches))
    against = place.against or 0
    line = place.line if place.line != against else int(not against)
    shared = current.shared_steps(line, against)
    traces = {number: current.trace(number) for number in (against, line)}
    pictures = {number: current.rules.draw(trace.board) for number, trace in traces.items()}
    sides = [
        {
            "line": number,
            "name": branches[number].name,
            "stop": trace.stop,
            "steps": list(enumerate(trace.steps[shared : shared + _STEPS_COMPARED], shared)),
            "left_out": max(0, len(trace.steps) - shared - _STEPS_COMPARED),
            "picture": pictures[number],
            "changed": changed_parts(pictures[line + against - number], pictures[number]),
        }
        for number, trace in traces.items()
    ]
    context = {"sides": sides, "fixes": current.fixes(line, against), "faults": faults_of(traces[against])}
    return dispute_page(request, stored, "replay/compare.html", line=line, against=against, **context)
