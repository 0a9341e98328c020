"""Prints the CPU seconds that 200 sheets take, each time that it is sent a line.

`benchmarks.sheets` runs it on this checkout and on another, so it uses only what every release has.
"""

import io
import json
import sys
import time
from datetime import date

import django
from django.core.management import call_command
from PIL import Image


def main() -> None:
    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    from events.services import events, players, sheets
    from foundation.accounts.models import User
    from foundation.printing.paper import Paper

    day, *lists = json.loads(sys.stdin.readline())
    organiser = User.objects.create_user("organiser", can_create_events=True)
    event = events.create_event(
        organiser, name="Benchmark", game="pokemon", date=date.fromisoformat(day), time_zone="UTC"
    )
    if store := getattr(event, "store", None):
        store.logo = a_logo()
    ids = [players.register(None, event, text, name=f"Player N{n}").id for n, text in enumerate(lists)]
    sheets.sheets_pdf(event, ids[:2], Paper.A4, lambda done, total: None)  # loads WeasyPrint and the fonts
    for _line in sys.stdin:
        started = time.process_time()
        sheets.sheets_pdf(event, ids, Paper.A4, lambda done, total: None)
        print(time.process_time() - started, flush=True)


def a_logo() -> bytes:
    picture = io.BytesIO()
    Image.effect_mandelbrot((400, 160), (-2, -1, 1, 1), 100).convert("RGBA").save(picture, "PNG")
    return picture.getvalue()


if __name__ == "__main__":
    main()
