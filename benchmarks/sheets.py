"""Printing deck-check sheets: `python -m benchmarks.sheets ../shared/data`. Needs Linux or macOS.

The baseline is the same content as plain HTML tables, a cell for each field, through the same WeasyPrint.
"""

import os
import resource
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
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORJUDGE_DATA"] = folder
        main(Path(sys.argv[1]))
