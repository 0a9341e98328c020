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
DECK_LOG_DECK = {
    "game_title_id": 9,
    "title": "A test deck",
    "list": [{"card_number": "EBP01-061", "num": 50}],
    "sub_list": [{"card_number": "ESOUL-001", "num": 10}],
    "p_list": [],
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
        self.products = [{"code": "ETD03", "type": "deck", "date": "2026.12.18"}]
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
        # As the real one is reported to, it takes `title` for words to look for.
        rows = [row for row in self.palworld if row["card_number"].startswith(query.get("expansion", ""))]
        rows = [row for row in rows if query.get("title", "") in row["card_name"]]
        replies = {
            "/tcgdex/en/sets": [[{"id": "A9"}], [{"id": "zz01"}], []][min(page, 3) - 1],
            "/tcgdex/en/sets/zz01": {**NEW_SET, "cards": [{"id": card["id"]} for card in NEW_CARDS]},
            "/tcgdex/en/sets/A9": pocket,
            **{f"/tcgdex/en/cards/{card['id']}": card for card in NEW_CARDS},
            "/tcgdex/fr/sets/zz01": {"cards": [{"id": "zz01-003", "name": "Énergie d'Essai"}]},
            "/bushiroad/manage/card-list-user/products": {"products": [{"items": self.products}]},
            "/bushiroad/manage/card-list-user/list": {
                "total": len(rows),
                "items": rows[(page - 1) * 100 : page * 100],
            },
            "/bushiroad/manage/rule-qa/list": {"items": []} if query.get("status") == "published" else 400,
            "/decklog/system/app/api/view/5TEST": DECK_LOG_DECK,
            "/decklog/system/app/api/view/0THER": {**DECK_LOG_DECK, "game_title_id": 2},
            "/decklog/system/app/api/view/N0NE1": [],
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
        self.send_header("Location", "/elsewhere")  # heeded only with a redirect's status
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
