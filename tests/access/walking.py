"""Reads the table of who may do what, and sends its requests."""

import copy
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse
from rest_framework.authtoken.models import Token

from floorjudge.api.fields import declared_request
from tests.builders import EVENT_DATE

_PART = re.compile(r"<(?:\w+:)?(\w+)>")
# Enough for most forms to be valid, so that a request gets as far as the service that checks permission.
_USUAL_FIELDS = {
    **dict.fromkeys(("reason", "title", "name", "names", "finding"), "Some words"),
    "text": "4 Ultra Ball MEG 131",
    "date": str(EVENT_DATE),
    "time_zone": "UTC",
    "game": "pokemon",
    "level": "league",
    "best_of": 1,
    "paper": "a4",
    "role": "judge",
    "outcome": "first",
    "minutes": 2,
    "version": 0,
    "round": "$number",
    "table": "$table",
    "player": "$player_id",
}


class Row(NamedTuple):
    route: str
    method: str
    who: str
    fields: dict

    @property
    def is_api(self):
        return self.route.startswith("/api/")


TABLE_FILES = sorted(Path(__file__).with_name("table").glob("*.txt"))


def table(files=TABLE_FILES):
    for line in "".join(file.read_text(encoding="utf-8") for file in files).splitlines():
        if line and not line.startswith("#"):
            route, methods, who, *fields = line.split(maxsplit=3)
            yield from (Row(route, each, who, json.loads(*fields or ["{}"])) for each in methods.split(","))


def routes(resolver=None, prefix="/"):
    """Each route as the table writes it, with its view."""
    for pattern in (resolver or get_resolver()).url_patterns:
        route = prefix + _PART.sub(r"<\1>", str(pattern.pattern))
        yield from routes(pattern, route) if isinstance(pattern, URLResolver) else [(route, pattern.callback)]


@dataclass
class Answer:
    response: object
    text: str
    """The headers too."""
    writes: list[str]

    @property
    def is_refusal(self):
        to_sign_in = self.response.get("Location", "").startswith(reverse("accounts:sign-in"))
        return to_sign_in or self.response.status_code in (401, 403, 404)


class Visitor:
    def __init__(self, parts, user=None, player=None):
        self.client = Client()
        self.parts = {"secret": player.secret if player else "x" * 32, "token": "x", "uidb64": "MQ", **parts}
        self.headers = {}
        if user:
            self.client.force_login(user)
            self.headers = {"Authorization": f"Token {Token.objects.get_or_create(user=user)[0].key}"}
        if player:
            self.client.get(player.secret_url)  # the phone now remembers them
        self.cookies = self.client.cookies

    def send(self, row):
        """Whatever it changes is undone."""
        fields = {name: self._value(each) for name, each in row.fields.items()}
        address = _PART.sub(lambda part: str({**self.parts, **fields}[part[1]]), row.route)
        options = {"headers": self.headers} if row.is_api else {}
        if row.method != "GET":
            fields = {name: self._value(each) for name, each in _USUAL_FIELDS.items()} | fields
            if row.is_api:  # which refuses a field that it does not take
                declared = declared_request(resolve(address).func, row.method)
                fields = {name: fields[name] for name in fields.keys() & getattr(declared, "fields", {})}
            if row.is_api and "file" not in fields:
                options["content_type"] = "application/json"
        writes = []

        def watch(execute, sql, *rest):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append(sql[:60])
            return execute(sql, *rest)

        self.client.cookies = copy.deepcopy(self.cookies)
        with transaction.atomic(), connection.execute_wrapper(watch):
            response = getattr(self.client, row.method.lower())(address, fields, **options)
            text = f"{response.getvalue().decode(errors='replace')}\n{response.headers}"
            transaction.set_rollback(True)
        return Answer(response, text, writes)

    def _value(self, written):
        if written == "$file":
            return SimpleUploadedFile("upload.csv", b"Name\nSome One\n")
        return self.parts[written[1:]] if str(written).startswith("$") else written
