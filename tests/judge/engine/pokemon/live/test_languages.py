"""One made-up game in each language."""

import pytest

from judge.engine.pokemon.live.languages import LANGUAGES
from judge.engine.pokemon.live.pasted import games_in
from tests.judge.engine.pokemon.live.logs import findings, line_of, trace

GAMES = {
    "German": """Vorbereitung
        Ann möchte als Zweiter dran sein.
        Ann hat für die Starthand 7 Karten gezogen.
        Bo hat für die Starthand 7 Karten gezogen.
        Ann hat Knospi in die Aktive Position gelegt.
        Bo hat Grolldra in die Aktive Position gelegt.
        Zug von Bo
        Bo hat eine Karte gezogen.
        Bo hat Basis-Psycho-Energie an Grolldra in der Aktiven Position angelegt.
        Bo hat den eigenen Zug beendet.
        Zug von Ann
        Ann hat eine Karte gezogen.
        Knospi von Ann hat Juckpollen gegen Grolldra von Bo für 10 Schadenspunkte eingesetzt.
        Zug von Bo
        Bo hat eine Karte gezogen.
        Grolldra von Bo hat Groll gegen Knospi von Ann für 10 Schadenspunkte eingesetzt.
        Du hast aufgegeben. Bo hat gewonnen.""",
    "Spanish": """Preparación
        Ann ha decidido empezar en segundo lugar.
        Ann ha robado 7 cartas de la mano inicial.
        Bo ha robado 7 cartas de la mano inicial.
        Ann ha puesto en juego a Budew en el Puesto Activo.
        Bo ha puesto en juego a Dreepy en el Puesto Activo.
        Turno de Bo
        Bo ha robado una carta.
        Bo ha unido Energía Psíquica Básica al Dreepy en el Puesto Activo.
        Bo ha terminado su turno.
        Turno de Ann
        Ann robó una carta.
        El Budew de Ann infligió 10 puntos de daño usando Polen contra el Dreepy de Bo.
        Turno de Bo
        Bo ha robado una carta.
        El Dreepy de Bo ha infligido 10 puntos de daño usando Rencor contra el Budew de Ann.
        Te has rendido. Bo ha ganado.""",
    "Portuguese": """Preparação
        Ann decidiu ser o segundo a jogar.
        Ann comprou 7 cartas para a mão inicial.
        Bo comprou 7 cartas para a mão inicial.
        Ann jogou Budew no Campo Ativo.
        Bo jogou Dreepy no Campo Ativo.
        Turno de Bo
        Bo comprou uma carta.
        Bo ligou Energia Psíquico Básica a Dreepy no Campo Ativo.
        Bo encerrou seu turno.
        Turno de Ann
        Ann comprou uma carta.
        Budew de Ann usou Pólen em Flor em Dreepy de Bo para causar 10 pontos de dano.
        Turno de Bo
        Bo comprou uma carta.
        Dreepy de Bo usou Rancor em Budew de Ann para causar 10 pontos de dano.
        Você se rendeu. Bo venceu.""",
}
BUDEWS_ATTACK, DREEPYS_ATTACK = 13, 16
each_game = pytest.mark.parametrize("text", GAMES.values(), ids=GAMES)


@each_game
def test_a_move_is_checked_where_no_other_can_be_meant_and_else_listed(text):
    """Budew has one attack, and Dreepy two."""
    played = trace(text)
    assert (played.board.result, findings(played)) == ("Player B wins", ([], [DREEPYS_ATTACK]))
    assert "Petty Grudge" in played.unchecked[0].reason
    board = [
        (each.card.name, each.damage, [card.name for card in each.attached]) for each in played.board.pokemon
    ]
    assert board == [("Budew", 10, []), ("Dreepy", 10, ["Psychic Energy"])]


@each_game
def test_a_figure_that_no_attack_gives_is_a_fault(text):
    assert findings(trace(text.replace(" 10 ", " 20 ", 1)))[0] == [BUDEWS_ATTACK]
    assert findings(trace(" 20 ".join(text.rsplit(" 10 ", 1))))[0] == [DREEPYS_ATTACK]


def test_a_card_with_no_known_translation_is_unchecked():
    text = GAMES["German"].replace("Bo hat den", "Bo hat Zauberhut gespielt.\nBo hat den")
    assert line_of(text, "Zauberhut") in findings(trace(text))[1]


def test_games_in_different_languages_are_told_apart():
    assert [trace(each).outcome for each in games_in("".join(GAMES.values()))] == ["done"] * 3


@pytest.mark.parametrize("language", LANGUAGES[1:], ids=lambda each: each.name)
def test_every_language_has_each_kind_of_line(language):
    assert {kind for _, kind, _ in language.shapes} == {kind for _, kind, _ in LANGUAGES[0].shapes}
