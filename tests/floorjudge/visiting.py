"""Uses a served site over HTTP, as a script would."""

import re
import urllib.parse
import urllib.request

import urllib3

from tests.served import wait_until


def create_organiser(site):
    """Gives a function that calls the API as the new account."""
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    page = browser.open(site.setup_url).read().decode()
    fields = {
        "csrfmiddlewaretoken": re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1],
        "username": "organiser",
        "password1": "correct horse",
        "password2": "correct horse",
    }
    browser.open(site.setup_url, urllib.parse.urlencode(fields).encode())
    credentials = {"username": "organiser", "password": "correct horse"}
    token = urllib3.request("POST", f"{site.url}/api/token/", json=credentials).json()["token"]

    def call(method, path, **body):
        reply = urllib3.request(
            method,
            site.url + path,
            json=body or None,
            headers={"Authorization": f"Token {token}"},
            timeout=60,
        )
        assert reply.status < 300, reply.data
        return reply.json() if "json" in reply.headers["Content-Type"] else reply.data

    return call


def finished(call, job):
    def latest():
        now = call("GET", f"/api/jobs/{job['id']}/")
        assert now["state"] != "failed", now["message"]
        return now["state"] == "done" and now

    return wait_until(latest, job["title"])
