import json

import pytest

from events.tom.writing import write_tdf
from floorjudge.cli import main
from tests.events.tom.samples import tom_event, tom_pod

FIVE = tom_event("ABCDE", tom_pod("ABCDE", "A>B C=D E+", category=10), D={"birth_year": 2016})


@pytest.fixture
def run(tmp_path, capsys):
    def run(event, *arguments):
        path = tmp_path / "event.tdf"
        path.write_bytes(event if isinstance(event, bytes) else write_tdf(event))
        code = main([*arguments, str(path)])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out, err

    return run


def test_standings_as_json(run):
    code, lines, _ = run(FIVE, "standings", "--json")
    assert code == 0
    assert [(line["division"], line["place"], line["id"]) for line in lines] == [
        ("masters", 1, "A"),
        ("masters", 2, "E"),
        ("masters", 3, "C"),
        ("masters", 4, "B"),
        ("junior", 1, "D"),
    ]
    assert lines[0].items() >= {"name": "Zoë O'A & Co", "points": 3, "owp": 0.25, "oowp": 1.0}.items()


def test_standings_for_a_person(run):
    _, out, _ = run(FIVE, "standings")
    assert "1 Zoë O'A & Co 1/0/0 3 25.00% 100.00%" in " ".join(out.split())


def test_a_disqualified_player_has_a_line_but_no_place(run):
    event = tom_event("AB", tom_pod("AB", "A>B"), A={"disqualified": True})
    assert [(line["id"], line["place"]) for line in run(event, "standings", "--json")[1]] == [
        ("B", 1),
        ("A", None),
    ]


def test_an_event_in_registration_has_no_standings(run):
    assert run(tom_event("AB"), "standings", "--json") == (0, [], "")
    assert "has not started" in run(tom_event("AB"), "standings")[1]


def test_pair_as_json(run):
    code, (top, second, bye), _ = run(FIVE, "pair", "--json")
    assert (code, top["table"], second["table"]) == (0, 1, 2)
    assert (bye["table"], bye["players"]) == (None, ["B"])
    assert sorted(top["players"] + second["players"]) == list("ACDE")
    assert top["note"].startswith("Paired down from 3 points to 1")


def test_the_seed_decides_the_round(run):
    roster = tom_event("ABCDEFGHIJKL")
    first, again, other = (run(roster, "pair", "--seed", seed) for seed in "778")
    assert first == again != other


def test_no_legal_pairing_exits_1_with_the_reason(run):
    event = tom_event("AB", tom_pod("AB", "A>B"))
    code, lines, err = run(event, "pair", "--json")
    assert (code, lines) == (1, [])
    assert "Masters pod, round 2: The 2 remaining players cannot be paired without a rematch" in err
    assert "Rematch" in run(event, "pair", "--allow-rematches")[1]


def test_open_matches_are_named_by_table(run):
    unfinished = (
        write_tdf(FIVE).replace(b'outcome="1"', b'outcome="0"').replace(b'outcome="3"', b'outcome="0"')
    )
    code, _, err = run(unfinished, "pair")
    assert code == 2
    assert "no result yet at tables 1, 2." in err
    assert run(unfinished, "standings")[0] == 0


@pytest.mark.parametrize("command", ["standings", "pair"])
def test_an_unreadable_file_exits_2_with_the_cause(run, command, tmp_path, capsys):
    code, out, err = run(b"\x89PNG", command)
    assert (code, out) == (2, "")
    assert "event.tdf: This is not a TOM file" in err
    assert main([command, str(tmp_path / "absent.tdf")]) == 2
    assert "absent.tdf: No such file" in capsys.readouterr().err
