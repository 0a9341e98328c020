"""Printing deck-check sheets: `python -m benchmarks.sheets ../shared/data`. Needs Linux or macOS.

The baseline is the same content as plain HTML tables, a cell for each field, through the same WeasyPrint.
With `--beside CHECKOUT` it is that checkout's own sheets, timed in turn with these, which carry a logo.
"""

import argparse
import contextlib
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from django.template import Context, Template

from benchmarks.lists import event_lists
from floorjudge.runtime.startup import prepare_database

AS_TABLES = """{% for player in players %}<section style="break-before: page; font: 8.5pt sans-serif">
<p>Deck check · {{ player.event }}</p><h1>{{ player }}</h1>
<p>List version 1</p><p>{{ player.list_status.label }} · 60 cards listed · Counted: ________</p>
{% regroup player.list_check.report.rows by group as piles %}<table>{% for pile in piles %}
<tr><th colspan="4">{{ pile.grouper }}</th></tr>{% for row in pile.list %}
<tr><td>☐</td><td>{{ row.count }}</td><td>{{ row.name }}</td><td>{{ row.code }}</td></tr>
{% endfor %}{% endfor %}</table>
<table>{% for check in checks %}
<tr><td>☐</td><td>{{ check.text }}</td><td>{{ check.source }}</td></tr>{% endfor %}
</table><p>Judge ________ Player ________ Time taken ________</p></section>{% endfor %}"""


def beside(data: Path, checkout: Path, runs: int) -> None:
    """In CPU time, which other work on the machine disturbs least."""
    lists = event_lists(data)[-200:]
    order = json.dumps([lists[-1][0].isoformat(), *(text for _, text in lists)])
    here = Path(__file__).resolve().parent
    with contextlib.ExitStack() as stack:
        timers = []
        for source in (here.parent, checkout.resolve()):
            environment = os.environ | {
                "PYTHONPATH": str(source),
                "DJANGO_SETTINGS_MODULE": "floorjudge.settings",
                "FLOORJUDGE_DATA": stack.enter_context(tempfile.TemporaryDirectory()),
            }
            command = [sys.executable, "-P", str(here / "sheets_timer.py")]
            pipe = subprocess.PIPE
            timer = stack.enter_context(
                subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)
            )
            print(order, file=timer.stdin, flush=True)
            timers.append(timer)
        times = [list(map(_time_of, timers)) for _ in range(runs)]
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    print(f"200 sheets: {ours:.2f} s of CPU; at {checkout.name}: {theirs:.2f} s (medians of {runs})")
    print("Each run: " + ", ".join(f"{one:.2f} against {other:.2f}" for one, other in times))


def _time_of(timer: "subprocess.Popen[str]") -> float:
    assert timer.stdout is not None
    print(file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def main(data: Path) -> None:
    prepare_database()
    from weasyprint import HTML

    from decklists.checker.games import DECK_RULES
    from events.services import events, players, sheets
    from foundation.accounts.models import User
    from foundation.jobs.local import run_next
    from foundation.printing.paper import Paper

    lists = event_lists(data)[-2000:]
    organiser = User.objects.create_user("organiser", can_create_events=True)
    event = events.create_event(
        organiser, name="Benchmark", game="pokemon", date=lists[-1][0], time_zone="UTC"
    )
    ids = [players.register(None, event, text, name=f"Player {n}").id for n, (_, text) in enumerate(lists)]
    del lists

    # First, so that the process's peak memory is this job's.
    job = sheets.start_printing(organiser, event, ids, Paper.A4)
    worker, steps, started = threading.Thread(target=run_next, args=[job.queue]), set(), time.perf_counter()
    worker.start()
    while worker.is_alive():
        worker.join(0.25)
        job.refresh_from_db()
        steps.add(job.done)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{len(ids):,} sheets as a job: {job.state} in {time.perf_counter() - started:.0f} s, "
        f"{len(steps)} steps of progress, {peak:.0f} MB at the peak, a file of {job.file.size / 2**20:.1f} MB"
    )

    started = time.perf_counter()
    sheets.sheets_pdf(event, ids[:200], Paper.A4, lambda done, total: None)
    ours = time.perf_counter() - started
    started = time.perf_counter()
    chosen = event.players.filter(id__in=ids[:200]).select_related("decklist__latest_check")
    context = Context({"players": chosen, "checks": DECK_RULES["pokemon"].physical_checks})
    HTML(string=Template(AS_TABLES).render(context)).write_pdf()
    baseline = time.perf_counter() - started
    print(
        f"200 sheets: {ours:.1f} s; as plain tables: {baseline:.1f} s ({baseline / ours:.1f} times as long)"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORJUDGE_DATA"] = folder
        if asked.beside:
            beside(asked.data, asked.beside, asked.runs)
        else:
            main(asked.data)
