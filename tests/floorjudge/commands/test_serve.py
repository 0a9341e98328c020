"""`floorjudge serve`, as real processes."""

import json
import os
import signal
import socket
import subprocess
from types import SimpleNamespace

import pytest
import urllib3

from floorjudge.serving import network
from tests.cards.mock_sources import NEW_CARDS, NEW_SET
from tests.decklists.checking import pokemon_deck
from tests.floorjudge.visiting import create_organiser, finished
from tests.served import FLOORJUDGE, laptop_environment, serve, wait_until

NO_NETWORK = """
import sys

def refuse(event, arguments):
    if event.startswith(("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostby")):
        print("Reached for the network:", event, arguments, flush=True)
        raise OSError("Network is unreachable")

sys.addaudithook(refuse)
print("The network is cut off.", flush=True)
"""


def workers_of(site):
    listing = subprocess.run(
        ["ps", "-Aww", "-o", "pid=,ppid=,args="], capture_output=True, text=True, check=True
    )
    rows = [line.split(None, 2) for line in listing.stdout.splitlines()]
    return {
        int(pid) for pid, parent, args in rows if int(parent) == site.process.pid and "spawn_main" in args
    }


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


def floorjudge(folder, *arguments):
    environment = laptop_environment(folder / "data")
    return subprocess.run(
        [*FLOORJUDGE, *arguments], env=environment, cwd=folder, capture_output=True, text=True
    )


@pytest.mark.slow
def test_a_laptop_pairs_and_prints_with_no_services_and_replaces_a_dead_worker(tmp_path):
    with serve(tmp_path, "--demo") as site:
        assert urllib3.request("GET", f"{site.url}/healthz").status == 200
        call = create_organiser(site)
        events = call("GET", "/api/events/")
        assert {event["game"] for event in events} == {"palworld", "pokemon", "pocket"}
        first_workers = wait_until(lambda: len(workers_of(site)) == 2 and workers_of(site), "the workers")
        for pid in first_workers:
            os.kill(pid, signal.SIGKILL)

        event = f"/api/events/{events[0]['code']}"
        printing = call("POST", f"{event}/sheets/", paper="a4")
        finished(call, call("POST", f"{event}/rounds/1/pair/"))
        assert len(call("GET", f"{event}/rounds/1/")["matches"]) == 5
        assert call("GET", finished(call, printing)["file"]).startswith(b"%PDF")

        workers = workers_of(site)
        site.process.kill()
        wait_until(lambda: not any(map(is_running, workers)), "the workers to follow the server")

    (tmp_path / "sitecustomize.py").write_text(NO_NETWORK)
    with serve(tmp_path, "--demo", "--lan", PYTHONPATH=str(tmp_path)) as site:
        assert site.setup_url is None
        assert "phones" in site.output.lower()
        assert urllib3.request("GET", site.url).data.decode().count("Sample P") == len(events)
        for path in (f"/e/{events[0]['code']}/projector/", "/lookup/?q=mulligan"):
            assert urllib3.request("GET", site.url + path).status == 200
    assert ("is cut off" in site.output, "Reached for the network" in site.output) == (True, False)


@pytest.mark.slow
def test_check_stores_nothing_and_sees_what_was_imported(tmp_path):
    (tmp_path / "list.txt").write_text(pokemon_deck("1 Testmon ZZA 1"))
    check = ["check", "--game", "pokemon", "--date", "2026-12-26", "list.txt"]
    assert floorjudge(tmp_path, *check).returncode == 3
    assert not (tmp_path / "data").exists()
    (tmp_path / "sets").write_text(json.dumps([NEW_SET]))
    (tmp_path / "cards").write_text(json.dumps(NEW_CARDS))
    assert floorjudge(tmp_path, "import", "sets", "cards").returncode == 0
    assert floorjudge(tmp_path, *check).returncode == 0


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = floorjudge(tmp_path, "serve", "--port", str(taken.getsockname()[1]))
    assert (result.returncode, "Try another --port" in result.stderr) == (2, True)


def test_the_venues_address_comes_before_a_virtual_one(monkeypatch):
    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("Wi-Fi", "192.168.1.20"),
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
