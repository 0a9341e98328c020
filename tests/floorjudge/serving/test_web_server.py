"""The web server, on loopback, in front of a small WSGI application."""

import contextlib
import http.client
import socket
import threading

import pytest

from floorjudge.serving import guards
from floorjudge.serving.network import allow_many_connections
from floorjudge.serving.server import web_server

BIG = 20 * 2**20


class Application:
    def __init__(self):
        self.bodies, self.may_finish = [], threading.Event()

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.bodies.append(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
        if environ["QUERY_STRING"] == "slow":
            self.may_finish.wait(20)
        start_response("200 OK", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        if environ["QUERY_STRING"] == "big":
            return [bytes(BIG)]
        return [environ["PATH_INFO"].encode("latin-1"), environ.get("HTTP_X_FORWARDED_FOR", "").encode()]


@pytest.fixture
def application():
    return Application()


@pytest.fixture
def connect(application):
    allow_many_connections()
    with socket.create_server(("127.0.0.1", 0)) as listener, contextlib.ExitStack() as connections:
        server, address = web_server(application), listener.getsockname()
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        yield lambda: connections.enter_context(contextlib.closing(http.client.HTTPConnection(*address, 10)))
        application.may_finish.set()
        connections.close()
        server.should_exit = True
        thread.join()


def answer(connection, method="GET", path="/p/a/seat/", **options):
    connection.request(method, path, **options)
    return connection.getresponse().read()


def start_posting(connection, length, sent):
    connection.putrequest("POST", "/p/a/")
    connection.putheader("Content-Length", length)
    connection.endheaders(sent)
    return connection


def test_more_phones_than_select_can_watch_keep_their_connections(connect):
    phones = [connect() for _ in range(1100)]
    assert {answer(phone) for phone in phones} == {b"/p/a/seat/"}
    first_socket = phones[0].sock
    assert (answer(phones[0]), phones[0].sock) == (b"/p/a/seat/", first_socket)


def test_phones_that_stall_hold_no_thread(connect):
    for _ in range(8):
        start_posting(connect(), 100, b"half")
        connect().request("GET", "/p/a/?big")
    assert answer(connect(), "POST", "/p/a/", body=b"whole") == b"/p/a/"
    assert len(answer(connect(), path="/p/a/?big")) == BIG


def test_waiting_writes_and_slow_pages_keep_nobody_from_their_seat(connect):
    for _ in range(8):
        connect().request("POST", "/p/a/?slow", b"result")
        connect().request("POST", "/e/a/?slow", b"result")
    assert answer(connect(), path="/e/a/") == b"/e/a/"
    for _ in range(8):
        connect().request("GET", "/e/a/?slow")
    assert answer(connect()) == b"/p/a/seat/"


def test_half_a_form_never_reaches_the_application(connect, application, monkeypatch):
    monkeypatch.setattr(guards, "MAX_SILENT_SECONDS", 0.2)
    start_posting(connect(), 100, b"dropped").close()
    assert start_posting(connect(), 100, b"stalled").getresponse().status == 408
    answer(connect(), "POST", body=iter([b"in ", b"chunks"]))
    assert application.bodies == [b"in chunks"]


def test_an_oversized_request_is_refused_before_it_is_read(connect, monkeypatch):
    refusal = start_posting(connect(), 64 * 2**20 + 1, b"").getresponse()
    assert (refusal.status, refusal.read()) == (413, b"A request may hold at most 64 MB.")
    monkeypatch.setattr(guards, "MAX_REQUEST_BYTES", 4)
    (undeclared := connect()).request("POST", "/", b"5\r\n12345\r\n", {"Transfer-Encoding": "chunked"})
    assert undeclared.getresponse().status == 413


def test_paths_and_headers_arrive_as_wsgi_expects(connect):
    (phone := connect()).request("GET", "/%C3%A9/", headers={"X-Forwarded-For": "a", "X_Forwarded_For": "b"})
    reply = phone.getresponse()
    assert (reply.read().decode(), reply.headers.get_all("Set-Cookie")) == ("/é/a", ["a=1", "b=2"])
