"""Behind a TLS proxy, and behind one that does no TLS."""

import runpy
import subprocess
import sys
from pathlib import Path

from django.test import Client

from floorjudge.settings import access
from tests.served import laptop_environment


def site_at(url, settings, monkeypatch):
    """A phone's browser, with the settings that this FLOORJUDGE_URL gives."""
    monkeypatch.setenv("FLOORJUDGE_URL", url)
    for name, value in runpy.run_path(access.__file__).items():
        if name.startswith(("SECURE_", "CSRF_", "SESSION_", "ALLOWED_", "PUBLIC_", "PROXY_")):
            setattr(settings, name, value)
    return Client(enforce_csrf_checks=True, REMOTE_ADDR="127.0.0.2", headers={"Host": url.partition("//")[2]})


def sign_in(phone, **headers):
    token = phone.get("/account/sign-in/", headers=headers).context["csrf_token"]
    fields = {"username": "organiser", "password": "correct horse", "csrfmiddlewaretoken": token}
    return phone.post("/account/sign-in/", fields, headers=headers)


def test_djangos_deployment_check_is_clean_with_an_https_address(tmp_path):
    checked = subprocess.run(
        [
            sys.executable,
            Path(__file__).parents[2] / "manage.py",
            "check",
            "--deploy",
            "--fail-level",
            "INFO",
        ],
        env=laptop_environment(tmp_path, FLOORJUDGE_URL="https://judge.example"),
        capture_output=True,
        text=True,
    )
    assert (checked.stderr, checked.stdout.strip()) == ("", "System check identified no issues (0 silenced).")


def test_behind_the_proxy_everything_is_https(organiser, settings, monkeypatch):
    phone = site_at("https://judge.example", settings, monkeypatch)
    assert (phone.get("/check/").url, phone.get("/healthz").status_code) == (
        "https://judge.example/check/",
        200,
    )
    answer = sign_in(phone, **{"X-Forwarded-Proto": "https", "Origin": "https://judge.example"})
    assert (answer.url, answer.cookies["sessionid"]["secure"]) == ("/", True)
    assert "max-age=31536000" in answer["Strict-Transport-Security"]
    assert settings.PROXY_COUNT == 1


def test_sign_in_works_behind_a_proxy_that_does_no_tls(organiser, settings, monkeypatch):
    monkeypatch.setenv("FLOORJUDGE_PROXIES", "1")
    phone = site_at("http://192.168.1.20:8000", settings, monkeypatch)
    assert sign_in(phone, Origin="http://other.example").status_code == 403
    answer = sign_in(phone, Origin="http://192.168.1.20:8000")
    assert (answer.url, bool(answer.cookies["sessionid"]["secure"])) == ("/", False)
    assert ("Strict-Transport-Security" in answer, settings.PROXY_COUNT) == (False, 1)


def test_with_its_own_real_certificate_the_site_believes_no_proxy(organiser, settings, monkeypatch):
    monkeypatch.setenv("FLOORJUDGE_CERTIFICATE", "chain.pem")
    phone = site_at("https://judge.example:8443", settings, monkeypatch)
    answer = phone.get("/account/sign-in/", headers={"X-Forwarded-Proto": "https"})
    assert (answer.url, settings.PROXY_COUNT) == ("https://judge.example:8443/account/sign-in/", 0)


def test_a_page_forged_on_the_plain_side_cannot_post_to_the_other(organiser, settings, monkeypatch):
    phone = site_at("http://laptop.test:8000", settings, monkeypatch)
    token = phone.get("/account/sign-in/", secure=True).context["csrf_token"]
    fields = {"username": "organiser", "password": "correct horse", "csrfmiddlewaretoken": token}
    for origin, status in (("http://laptop.test:8000", 403), ("https://laptop.test:8443", 302)):
        headers = {"Host": "laptop.test:8443", "Origin": origin}
        assert phone.post("/account/sign-in/", fields, secure=True, headers=headers).status_code == status
