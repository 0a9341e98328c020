"""An organiser at a browser. What they check afterwards, they read through the API."""

import re
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import urllib3

from tests.served import wait_until

PLAYERS = 8
ROSTER = b"Name\n" + b"".join(b"Late %c\n" % letter for letter in b"ABCD")


class Organiser:
    def __init__(self, site):
        self.site, self._cookies = site, SimpleCookie()
        self._background = ThreadPoolExecutor(1)
        setup = urlsplit(re.search(r"http://\S+/setup/\S+", site.web.log.read_text())[0]).path
        self.form(setup, setup, username="organiser", password1="correct horse", password2="correct horse")()
        credentials = {"username": "organiser", "password": "correct horse"}
        self._token = self.request("POST", "/api/token/", json=credentials).json()["token"]

    def request(self, method, path, headers=None, **options):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self._cookies.items())
        headers = {"Cookie": cookies, **(headers or {})}
        with urllib3.PoolManager(retries=False, timeout=120) as pool:
            reply = pool.request(method, self.site.url + path, headers=headers, redirect=False, **options)
        for cookie in reply.headers.getlist("Set-Cookie"):
            self._cookies.load(cookie)
        return reply

    def page(self, path):
        reply = self.request("GET", path)
        assert reply.status == 200, (path, reply.status)
        return reply.data.decode()

    def form(self, page, action, **fields):
        """Fills in a form. Each call of the result sends it, byte for byte the same."""
        fields["csrfmiddlewaretoken"] = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', self.page(page))[1]
        return lambda: self.request("POST", action, fields=fields)

    def meanwhile(self, send):
        return self._background.submit(send)

    def api(self, method, path, **body):
        reply = self.request(
            method, f"/api{path}", {"Authorization": f"Token {self._token}"}, json=body or None
        )
        assert reply.status < 300, reply.data
        return reply.json()

    def ended(self, job_page):
        return wait_until(
            lambda: (job := self.api("GET", job_page))["state"] in ("done", "failed") and job, job_page
        )

    def finish(self, job_page):
        job = self.ended(job_page)
        assert job["state"] == "done", job["message"]
        return job

    def try_again(self, job_page):
        assert "Try again" in self.page(job_page)
        self.form(job_page, job_page)()
        return self.finish(job_page)


class Event:
    """A new event, and the forms that run it."""

    def __init__(self, organiser):
        self.organiser = organiser
        details = {"name": "Faulty", "game": "palworld", "date": "2026-12-26", "time_zone": "UTC"}
        self.code = organiser.api("POST", "/events/", **details)["code"]
        self.desk = f"/e/{self.code}/desk/"
        self.api("POST", "players/names/", names="\n".join(f"Player N{n}" for n in range(PLAYERS)))

    def api(self, method, path, **body):
        return self.organiser.api(method, f"/events/{self.code}/{path}", **body)

    def form(self, path, **fields):
        return self.organiser.form(self.desk, f"/e/{self.code}/{path}", **fields)

    def pairing(self, number=1):
        return self.form(f"rounds/{number}/pair/")

    def importing(self):
        preview = self.form("players/import/", file=("roster.csv", ROSTER))().data.decode()
        upload = re.search(r'name="upload" value="(\w+)"', preview)[1]
        return self.form("players/import/", upload=upload, column_0="name", **{"import": ""})

    def printing(self):
        return self.form("print/", kind="slips", paper="a4")

    def result(self, table, number=1):
        return self.form(f"rounds/{number}/tables/{table}/result/", outcome="first", version="0")

    def publish(self, number=1):
        self.organiser.finish(job_page(self.pairing(number)()))
        self.api("POST", f"rounds/{number}/publish/")

    def versions(self, number=1):
        """How many results each table has had."""
        return [match["version"] for match in self.api("GET", f"rounds/{number}/")["matches"]]

    def seated(self):
        """For each round, how many different players it seats."""
        rounds = self.api("GET", "rounds/")
        return [
            len({match[side] for match in each["matches"] for side in ("first", "second")}) for each in rounds
        ]

    def jobs(self):
        return self.organiser.site.sql(f"SELECT state FROM jobs_job WHERE back_url LIKE '/e/{self.code}/%'")


def job_page(reply):
    assert reply.status == 302, reply.data
    assert reply.headers["Location"].startswith("/jobs/")
    return reply.headers["Location"]
