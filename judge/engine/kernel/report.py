"""A trace as plain data, for the command line, the API and a ruling."""

from typing import Any

from judge.engine.kernel.notation import write_key
from judge.engine.kernel.run import Stop
from judge.engine.kernel.trace import Trace


def report(trace: Trace) -> dict[str, Any]:
    return {
        "outcome": trace.outcome,
        "steps": [{"text": step.text, "source": step.source, "kind": step.kind} for step in trace.steps],
        "faults": [{**fault._asdict(), "seen_since": list(fault.seen_since)} for fault in trace.faults],
        "unchecked": [item._asdict() for item in trace.unchecked],
        "assumptions": trace.rules.assumptions(trace.steps[0].board),
        "stop": _stop(trace.stop, trace) if trace.stop else None,
    }


def _stop(stop: Stop, trace: Trace) -> dict[str, Any]:
    question = stop.question
    return {
        "line": trace.played[-1].action.line,
        "action": len(trace.played) - 1,
        "message": stop.message,
        "source": stop.source,
        "problem": stop.problem,
        "key": write_key(question.key, stop.occurrence) if question else None,
        "options": [option.value for option in question.options if not option.barred] if question else [],
        "entry": question.entry if question else "",
    }
