"""`floorjudge serve`"""

import argparse
import ipaddress
import os
import signal
import sys
import threading
import webbrowser
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from floorjudge.runtime.startup import prepare_database
from floorjudge.runtime.workers import keep_workers_running
from floorjudge.serving.network import lan_addresses
from floorjudge.serving.opening import announce, listen, listen_for_https, open_venue

_EVERY_ADDRESS = "0.0.0.0"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--lan", action="store_true", help="let phones on the venue's network reach the site")
    parser.add_argument("--https-port", type=int, help="for staff on that network (default: --port plus 443)")
    parser.add_argument("--open", action="store_true", help="open the site in this machine's browser")
    parser.add_argument("--demo", action="store_true", help="add a sample event for each game")


def run(args: argparse.Namespace) -> int:
    host = args.host or (_EVERY_ADDRESS if args.lan else "127.0.0.1")
    listener = listen(host, args.port)
    port = listener.getsockname()[1]
    own_name = "127.0.0.1" if host in (_EVERY_ADDRESS, "::") else f"[{host}]" if ":" in host else host
    find_addresses = lan_addresses if host == _EVERY_ADDRESS else lambda: [own_name]
    hosts = [os.environ.get("FLOORJUDGE_HOSTS", ""), own_name, *find_addresses()]
    os.environ["FLOORJUDGE_HOSTS"] = ",".join(filter(None, hosts))

    prepare_database()
    # Models load only once Django has started.
    from events.services.samples import add_sample_events
    from floorjudge.serving.server import serve_forever
    from foundation.accounts.services import setup_token
    from foundation.jobs.models import Queue
    from foundation.printing.pdf import missing_libraries_advice
    from judge.ask.warming import warm_soon

    venue = https = None
    is_reachable = args.lan or not ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    if (is_reachable or settings.CERTIFICATE_FILE) and not settings.PROXY_COUNT:
        https_listener = listen_for_https(host, args.https_port, port)
        venue = open_venue(find_addresses, port, https_listener.getsockname()[1])
        https = https_listener, venue.certificate.listening_context()
    if args.demo:
        add_sample_events()
    if not settings.REDIS_URL:
        keep_workers_running(Queue.values)
    application: WSGIApplication = get_wsgi_application()

    own_url = f"http://{own_name}:{port}"
    print(f"Floorjudge is at {own_url}/ and keeps its data in {settings.DATA_FOLDER}")
    if venue:
        application = venue.watching(application)
        announce(venue)
        venue.keep_looking(announce)
        print(f"If phones cannot connect, open {own_url}{reverse('connecting')}")
    if advice := missing_libraries_advice():
        print(advice)
    first_page = f"{own_url}/"
    if token := setup_token():
        base = own_url if settings.PRIVATE_URL else settings.PUBLIC_URL or own_url
        print("\nCreate the organiser's account with this one-time link:")
        first_page = base + reverse("accounts:setup", args=[token])
        print(f"  {first_page}")
    if args.open:  # in a thread, since some browsers do not return until they close
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
    print("\nPress Ctrl-C to stop.", flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    warm_soon()
    serve_forever(application, listener, https)
    return 0
