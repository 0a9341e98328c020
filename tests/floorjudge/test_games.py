"""A game is a value: each layer's table has every game, and a game with no engine says so."""

import json
import sys
from importlib import import_module
from pathlib import Path

import pytest

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.shipped import shipped_cards
from cards.forms import PocketCardForm
from cards.live import current_cards
from cards.services import add_card_by_hand, import_files
from decklists.checker import Terms, check_list
from decklists.checker.games import default_format
from floorjudge.cli import main
from judge.floor.policy.penalties import policy
from judge.rulings.library import entries, synonyms
from tests.builders import EVENT_DATE, sample_list

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("cards", "decklists", "events", "judge", "floorjudge")
TABLES = [
    "cards.catalogue.shipped._LOADERS",
    "cards.importing.absorb._BY_GAME",
    "cards.forms.CARD_FORMS",
    "decklists.checker.games.DECK_RULES",
    "events.policy.games.EVENT_PROFILES",
    "events.swiss.rules._RULES",
    "judge.deckchecks.policy.POLICIES",
    "judge.floor.policy.at_time._PROCEDURES",
    "judge.engine.games._RULES",
    "judge.ask.asking._ANSWERERS",
]
BEHIND_AN_ENGINE = ("judge.ask.", "judge.engine.", "judge.replay.")
NO_ENGINE = "no engine for Pokémon TCG Pocket"


def tables_by_game():
    """Every dictionary, at the top of any module, that is keyed by games."""
    for path in (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")):
        if "palworld" in path.read_text("utf-8").lower() and "migrations" not in path.parts:
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"))
    for name, module in list(sys.modules.items()):
        for key, value in vars(module).items() if name.partition(".")[0] in LAYERS else ():
            if type(value) is dict and key.isupper() and len(value) > 1 and value.keys() <= GAME_NAMES.keys():
                yield f"{name}.{key}", value


def test_every_table_by_game_has_every_game():
    found = dict(tables_by_game())
    assert set(TABLES) <= found.keys()
    with_engines = {game for game, rules in found["judge.engine.games._RULES"].items() if rules}
    for name, table in found.items():
        needed = (
            with_engines if name.startswith(BEHIND_AN_ENGINE) and name not in TABLES else GAME_NAMES.keys()
        )
        assert needed <= table.keys(), name


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_its_data_files(game):
    assert all((shipped_cards(game), entries(game), synonyms(game), policy(game).rows))
    terms = Terms(game, default_format(game), EVENT_DATE)
    assert check_list(sample_list(game), terms).verdict == "legal"
    assert check_list(sample_list(game, "flawed"), terms).verdict != "legal"


@pytest.mark.django_db
def test_each_command_serves_pocket_or_says_that_it_has_no_engine(tmp_path, capsys):
    (tmp_path / "deck.txt").write_text(sample_list("pocket"), encoding="utf-8")
    (tmp_path / "dispute.txt").write_text("floorjudge dispute 1\ngame: pocket\n")
    assert main(["check", "--game", "pocket", str(tmp_path / "deck.txt")]) == 0
    assert "legal, 20 cards" in capsys.readouterr().out
    assert main(["lookup", "--game", "pocket", "--json", "how many cards in a deck"]) == 0
    assert json.loads(capsys.readouterr().out)["results"][0]["sources"] == ["pocket:rules:deck.size"]
    assert main(["ask", "--game", "pocket", "--json", "Does Sabrina work on Mew ex?"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["kind"], NO_ENGINE in answer["answer"]) == ("none", True)
    for command in (["coverage", "--game", "pocket"], ["replay", str(tmp_path / "dispute.txt")]):
        assert main(command) == 2
        assert NO_ENGINE in capsys.readouterr().err


@pytest.mark.django_db
def test_the_pages_outside_an_event_say_so_too(staff_client):
    for url in ("/replay/", "/lookup/?q=does+Sabrina+work+on+Mew+ex+in+Pocket", "/cards/pocket/A1-96/"):
        assert NO_ENGINE in staff_client.get(url).text, url
    assert NO_ENGINE not in staff_client.get("/lookup/?q=he+had+a+die+in+his+pocket").text
    assert "second-hand" in staff_client.get("/rules/pocket:rules:deck.size/").text


@pytest.mark.django_db
def test_a_later_pocket_set_is_imported_or_typed_in(organiser):
    cards = [{"set": "C1", "number": 1, "rarity": "C", "name": "Ivysaur"}]
    sets = {"C": [{"code": "C1", "releaseDate": "2027-01-05", "name": {"en": "Test Set"}}]}
    account = import_files(None, [(name, json.dumps(d).encode()) for name, d in (("a", cards), ("b", sets))])
    assert account.loaded[0].startswith("Card files: 1 new printings")
    form = PocketCardForm({"name": "Newmon", "code": "b4A 007", "kind": "Basic"})
    assert form.is_valid()
    add_card_by_hand(organiser, "", form.records())
    now = current_cards("pocket")
    report = check_list("1 Ivysaur C1 1\n1 Newmon B4a 7", Terms("pocket", "standard", EVENT_DATE), now)
    assert [each.code for each in report.findings if each.line] == ["not-yet-legal"]
    assert now.get("C1-1").kind == "Stage 1"


@pytest.mark.django_db
@pytest.mark.parametrize(("query", "is_first"), [("deck size", False), ("deck size in Pocket", True)])
def test_pocket_leads_a_search_of_every_game_only_where_it_is_named(client, query, is_first):
    games = [section["game"] for section in client.get("/lookup/", {"q": query}).context["sections"]]
    assert games.index("pocket") == (0 if is_first else len(games) - 1)
