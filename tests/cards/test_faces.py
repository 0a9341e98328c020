import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template import engines

from cards.catalogue.faces import Line, face_of
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.shipped import shipped_cards


def symbols_by_tone():
    styles = Path(finders.find("floorjudge/cards.css")).read_text("utf-8")
    return dict(re.findall(r'^\.([\w.]+) \{ --tone: [^;]+; --symbol: url\("(.*?)"\)', styles, re.MULTILINE))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_type_and_colour_has_a_symbol(game):
    # A Pokémon whose type no source gives is drawn with the question mark.
    assert {card.tone for card in shipped_cards(game)} - {"pokémon"} <= symbols_by_tone().keys()


def test_no_two_tones_share_a_drawing():
    drawings = [Path(finders.find(f"floorjudge/{name}")).read_bytes() for name in symbols_by_tone().values()]
    assert len(set(drawings)) == len(drawings) > 15


def test_a_pokemon_shows_its_hp_and_the_cost_of_its_attacks():
    face = face_of(shipped_cards("pokemon").get("sv06-130"))
    assert (face.title, face.symbol, face.strength) == ("Dragapult ex", "Dragon", "320")
    assert face.lines[1] == Line("Phantom Dive", "200", ("Fire", "Psychic"))


def test_a_tile_says_its_colour_and_its_lucky_icon_in_words(db, django_assert_num_queries):
    shown = engines["django"].from_string(
        "{% load card_tiles %}{% for id in ids %}{% card_tile 'palworld' id name=typed %}{% endfor %}"
    )
    shown.render({"ids": ["EBP01-001"]})
    with django_assert_num_queries(1):
        drawn = shown.render({"ids": ["EBP01-001", "EBP01-002", "EBP99-999"], "typed": "<x-y>"})
    assert ">Red<" in drawn
    assert 'aria-label="Lucky icon"' in drawn
    assert "&lt;x-y&gt;" in drawn.rpartition('class="card unknown"')[2]
