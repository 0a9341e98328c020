"""Text that is loaded after a release plays at once if it compiles, and else waits for a judge."""

import pytest
from django.urls import reverse

from cards.catalogue.shipped import shipped_pokemon
from cards.live import current_cards
from cards.models import ImportedRecord
from floorjudge.commands import installed_cards
from judge.engine.games import rules_for
from tests.cards.mock_sources import NEW_SET
from tests.cards.test_loading import load
from tests.judge.engine.replaying import trace_of

pytestmark = pytest.mark.django_db
COMPOSED = "If your opponent has 4 or more Stage 1 Pokémon in play, draw 7 cards. Then, draw 2 cards."
STRANGE = "Hum a tune. Draw 2 cards."


def trainer(card_id, name, effect):
    set_id, _, number = card_id.rpartition("-")
    facts = {"category": "Trainer", "trainerType": "Item", "regulationMark": "J", "effect": effect}
    return {"id": card_id, "localId": number, "name": name, "set": {"id": set_id}, **facts}


def coverage(name):
    rules = rules_for("pokemon", current_cards("pokemon"))
    return rules.coverage(rules.find_card(name))


def cards_drawn(name):
    board = f"turn: A\nA hand: {name}\nA active: Metang JTG 62\nB rest of bench: none"
    trace = trace_of("pokemon", board, f"A plays {name}", rules_for("pokemon", current_cards("pokemon")))
    assert trace.outcome == "done", trace.stop
    return len(trace.board.a.hand.cards)


def test_staff_are_told_which_new_cards_play_and_which_need_a_judge():
    new = [
        trainer(f"{NEW_SET['id']}-1", "Odd Lamp", COMPOSED),
        trainer(f"{NEW_SET['id']}-2", "Odd Horn", STRANGE),
    ]
    told = str(load([NEW_SET], new))
    assert "1 of 2 new or reworded cards play in the replay at once" in told
    assert "Needs a judge: Odd Horn (ZZA 2)" in told
    assert (coverage("Odd Lamp").status, coverage("Odd Horn").status) == ("unchecked", "manual")
    assert cards_drawn("Odd Lamp") == 2


def test_a_reading_compiled_here_is_unchecked_on_its_page_and_in_a_replay(client):
    load([NEW_SET], [trainer(f"{NEW_SET['id']}-1", "Odd Lamp", COMPOSED)])
    rules = rules_for("pokemon", current_cards("pokemon"))
    trace = trace_of(
        "pokemon", "turn: A\nA active: Metang JTG 62\nB rest of bench: none", "A plays Odd Lamp", rules
    )
    assert [(item.line, "Odd Lamp is unchecked" in item.reason) for item in trace.unchecked] == [(8, True)]
    assert rules.caveats(trace.steps[-1].board) == [trace.unchecked[0].reason]
    assert rules.caveats(trace.steps[0].board) == []
    page = client.get(reverse("rulings:card", args=["pokemon", f"{NEW_SET['id']}-1"]))
    assert "Unchecked" in page.text


def test_a_card_whose_text_changes_is_manual_until_it_is_read_again():
    older = next(card for card in shipped_pokemon().named("Ultra Ball") if card.marks)
    assert coverage("Ultra Ball").status == "full"
    load([trainer(older.id, "Ultra Ball", STRANGE)])
    assert coverage("Ultra Ball").status == "manual"
    assert "Hum a tune" in coverage("Ultra Ball").missing
    load([trainer(older.id, "Ultra Ball", COMPOSED)])
    assert cards_drawn("Ultra Ball") == 2


def test_loaded_text_outlasts_a_later_load_and_reaches_the_command_line(monkeypatch):
    load([NEW_SET], [trainer(f"{NEW_SET['id']}-1", "Odd Lamp", COMPOSED)])
    load([trainer(f"{NEW_SET['id']}-2", "Odd Horn", STRANGE)])
    rows = list(ImportedRecord.objects.values_list("kind", "cells"))
    monkeypatch.setattr("floorjudge.commands._imported_rows", lambda: rows)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    rules = rules_for("pokemon", installed_cards("pokemon"))
    assert rules.coverage(rules.find_card("Odd Lamp")).status == "unchecked"
