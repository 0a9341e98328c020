"""A local stand-in for the public endpoints, serving made-up cards in their layouts."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

NEW_SET = {
    "id": "zz01",
    "name": "Test Expansion",
    "releaseDate": "2026-12-04",
    "cardCount": {"official": 3, "total": 3},
    "abbreviation": {"official": "ZZA"},
    "serie": {"id": "zz"},
}
NEW_CARDS = [
    {
        "id": "zz01-001",
        "localId": "001",
        "category": "Pokemon",
        "name": "Testmon",
        "stage": "Basic",
        "hp": 60,
        "types": ["Grass"],
        "attacks": [{"name": "Nudge", "cost": ["Grass"], "damage": 10, "effect": "Made-up text."}],
        "regulationMark": "J",
    },
    {
        "id": "zz01-002",
        "localId": "002",
        "category": "Trainer",
        "trainerType": "Supporter",
        "name": "Iono",
        "effect": "More made-up text.",
        "regulationMark": "J",
    },
    {
        "id": "zz01-003",
        "localId": "003",
        "category": "Energy",
        "energyType": "Normal",
        "name": "Test Energy",
        "regulationMark": "J",
    },
]
POKEMONTCG_SET = {
    "id": "zz1",
    "name": "Test Expansion",
    "printedTotal": 3,
    "ptcgoCode": "ZZA",
    "releaseDate": "2026/12/04",
}


def pokemontcg_card(number, name="Testmon", mark="J"):
    card = {"id": f"zz1-{number}", "number": str(number), "name": name, "regulationMark": mark}
    return {**card, "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60", "types": ["Grass"]}


def palworld_row(number, name, **fields):
    row = {"card_number": number, "card_name": name, "card_kind": "Pal", "card_kind_sub": "Normal Pal"}
    return {**row, "color": "Green", "cost": "2", "power": "300", "attack": "1", "text": "", **fields}


class MockSources(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.palworld = [palworld_row(f"ETD03-{n:03}", f"Testpal – Number {n}") for n in range(1, 131)]
        self.tamper = lambda path, query, reply: reply
        """Gives another reply: a status code, raw bytes or other JSON."""
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def reply(self, path, query):
        pocket = {
            **NEW_SET,
            "id": "A9",
            "name": "Pocket",
            "serie": {"id": "tcgp"},
            "cards": [{"id": "A9-001"}],
        }
        page = int(query.get("page", query.get("pagination:page", 1)))
        cards = [pokemontcg_card(n, f"Testmon {n}") for n in range(1, 301)]
        replies = {
            "/tcgdex/sets": [[{"id": "A9"}], [{"id": "zz01"}], []][min(page, 3) - 1],
            "/tcgdex/sets/zz01": {**NEW_SET, "cards": [{"id": card["id"]} for card in NEW_CARDS]},
            "/tcgdex/sets/A9": pocket,
            **{f"/tcgdex/cards/{card['id']}": card for card in NEW_CARDS},
            "/pokemontcg/sets": {"data": [POKEMONTCG_SET], "totalCount": 1},
            "/pokemontcg/cards": {"data": cards[(page - 1) * 250 : page * 250], "totalCount": len(cards)},
            "/bushiroad/manage/card-list-user/products": {"products": [{"items": [{"code": "ETD03"}]}]},
            "/bushiroad/manage/card-list-user/list": {
                "total": len(self.palworld),
                "items": self.palworld[(page - 1) * 100 : page * 100],
            },
            "/bushiroad/manage/rule-qa/list": {"items": []},
        }
        return self.tamper(path, query, replies.get(path, 404))

    def handle_error(self, request, client_address):
        """A client that has given up closes its socket, which is no fault here."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.requests.append(unquote(address.path))
        reply = self.server.reply(unquote(address.path), dict(parse_qsl(address.query)))
        body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
