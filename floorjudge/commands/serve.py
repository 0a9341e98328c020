"""`floorjudge serve`"""

import argparse
import os
import signal
import socket
import sys
import threading
import webbrowser
from wsgiref.types import WSGIApplication

import segno
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from floorjudge.commands import UsageError
from floorjudge.serving.network import Venue, lan_addresses
from floorjudge.startup import prepare_database
from floorjudge.workers import keep_workers_running

_EVERY_ADDRESS = "0.0.0.0"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--lan", action="store_true", help="let phones on the venue's network reach the site")
    parser.add_argument("--open", action="store_true", help="open the site in this machine's browser")
    parser.add_argument("--demo", action="store_true", help="add a sample event for each game")


def run(args: argparse.Namespace) -> int:
    host = args.host or (_EVERY_ADDRESS if args.lan else "127.0.0.1")
    listener = _listen(host, args.port)
    port = listener.getsockname()[1]
    own_name = "127.0.0.1" if host in (_EVERY_ADDRESS, "::") else f"[{host}]" if ":" in host else host
    venue_addresses = lan_addresses() if host == _EVERY_ADDRESS else [own_name]
    hosts = [os.environ.get("FLOORJUDGE_HOSTS", ""), own_name, *venue_addresses]
    os.environ["FLOORJUDGE_HOSTS"] = ",".join(filter(None, hosts))
    if args.lan and venue_addresses:
        os.environ.setdefault("FLOORJUDGE_URL", f"http://{venue_addresses[0]}:{port}")

    prepare_database()
    # Models load only once Django has started.
    from events.services.samples import add_sample_events
    from floorjudge.serving.server import serve_forever
    from foundation.accounts.services import setup_token
    from foundation.jobs.models import Queue
    from foundation.printing.pdf import missing_libraries_advice

    if args.demo:
        add_sample_events()
    if not settings.REDIS_URL:
        keep_workers_running(Queue.values)
    application: WSGIApplication = get_wsgi_application()
    if args.lan:
        application = Venue(venue_addresses, port).watching(application)

    own_url = f"http://{own_name}:{port}"
    print(f"Floorjudge is at {own_url}/ and keeps its data in {settings.DATA_FOLDER}")
    if args.lan:
        _announce_to_phones(venue_addresses, port)
        print(f"If phones cannot connect, open {own_url}{reverse('connecting')}")
    if advice := missing_libraries_advice():
        print(advice)
    first_page = f"{own_url}/"
    if token := setup_token():
        base = own_url if args.lan else settings.PUBLIC_URL or own_url
        print("\nCreate the organiser's account with this one-time link:")
        first_page = base + reverse("accounts:setup", args=[token])
        print(f"  {first_page}")
    if args.open:  # in a thread, since some browsers do not return until they close
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
    print("\nPress Ctrl-C to stop.", flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    serve_forever(application, listener)
    return 0


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        raise UsageError(f"cannot listen on {host} port {port} ({error}). Try another --port.") from None


def _announce_to_phones(addresses: list[str], port: int) -> None:
    if not settings.PUBLIC_URL:
        print("This machine is on no network, so phones cannot reach it. Join the Wi-Fi and start again.")
        return
    print(f"Phones on this network can open {settings.PUBLIC_URL}/")
    segno.make(f"{settings.PUBLIC_URL}/", micro=False).terminal(compact=True)
    for address in addresses[1:]:
        print(f"If they cannot, try http://{address}:{port}/ and set FLOORJUDGE_URL to the one that works.")
