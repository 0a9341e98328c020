"""A spoilt file is read, or refused with a reason. It never crashes its reader, nor what comes after."""

import json
from collections import Counter
from contextlib import contextmanager, suppress

from django.core.exceptions import ValidationError
from django.db import transaction

from cards.catalogue.shipped import shipped_cards
from decklists.checker import Terms, checker_for
from decklists.checker.files import UnreadableListError, text_of_file
from events.exports.tdf import export_tdf
from events.services import mirror
from events.swiss.pairing import NoLegalPairingError
from events.tom.reading import read_tdf
from events.tom.records import TdfError
from events.tom.swiss import event_standings, pair_next_round
from events.tom.writing import write_tdf
from judge.engine import games
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.report import report
from judge.engine.kernel.trace import replay
from judge.replay.worked_examples import worked_examples
from tests.access.mutating import seeds, spoilt_bytes, spoilt_text, spoilt_xml
from tests.builders import EVENT_DATE, make_event, sample_list
from tests.events.days import JUNIOR, MASTERS, enter, play, play_out

OTHER_LAYOUTS = [
    "Count,Name,Set,Number\n4,Dreepy,TWM,128\n4,Ultra Ball,MEG,131\n",
    "| Card | Qty |\n|---|---|\n| Ultra Ball (MEG 131) | x4 |\n",
    json.dumps({"main": [{"count": 4, "name": "Pyrin", "number": "EBP01-013"}], "soul": []}, indent=1),
    json.dumps([{"count": 4, "name": "Dreepy", "set": "TWM", "number": "128"}], indent=1),
]


@contextmanager
def naming(random, spoilt):
    try:
        yield
    except Exception as crash:
        crash.add_note(f"Seed {random.number}: {spoilt!r:.3000}")
        raise


def test_a_spoilt_list_gets_a_verdict():
    checkers = [
        checker_for(Terms(game, format_, EVENT_DATE), shipped_cards(game))
        for game, format_ in (("pokemon", "standard"), ("pokemon", "glc"), ("palworld", "constructed"))
    ]
    samples = [
        *OTHER_LAYOUTS,
        sample_list("pokemon"),
        sample_list("palworld"),
        sample_list("pokemon", "flawed"),
    ]
    verdicts = Counter()
    for random in seeds(200):
        data = spoilt_text(random, samples).encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        data, checker = spoilt_bytes(random, data) if random.random() < 0.1 else data, random.choice(checkers)
        with naming(random, data), suppress(UnreadableListError):
            checked = checker.check(text_of_file(data))
            checker.export(checked).encode()
            assert 0 <= checked.total < 2**31  # as it is stored
            verdicts[checked.verdict] += 1
    assert len(verdicts) == 4


def test_a_spoilt_dispute_is_replayed_or_refused():
    samples, outcomes = [example.text for example in worked_examples().values()], Counter()
    for random in seeds(300):
        text = spoilt_text(random, samples)
        with naming(random, text), suppress(UnreadableError):
            dispute = games.read(text)
            rules = games.rules_for(dispute.game, shipped_cards(dispute.game))
            for line in range(len(dispute.branches)):
                trace = replay(rules, dispute, line)
                rules.draw(trace.board)
                outcomes[json.loads(json.dumps(report(trace)))["outcome"]] += 1
    assert {"done", "question"} <= set(outcomes)


def tom_files(organiser):
    """Of one event with two divisions: part-way through, and after its cut."""
    event = make_event(organiser, level="cup")
    enter(organiser, event, 9, MASTERS, "1")
    enter(organiser, event, 2, JUNIOR, "2")
    play(organiser, event, 2)
    part_way = export_tdf(event)
    play_out(organiser, event)
    return part_way, export_tdf(event)


def test_a_spoilt_tom_file_is_used_or_refused(organiser, staff_client, settings):
    settings.REDIS_URL = ""
    samples, used = tom_files(organiser), 0
    for random in seeds(100):
        data = (spoilt_bytes if random.random() < 0.1 else spoilt_xml)(random, random.choice(samples))
        with naming(random, "a TOM file"), suppress(TdfError, NoLegalPairingError):
            read = read_tdf(data)
            if (used := used + 1) % 10 == 0:
                mirrored(organiser, staff_client, data)
            event_standings(read)
            assert len(read_tdf(write_tdf(read, now=organiser.date_joined)).players) == len(read.players)
            pair_next_round(read, 1)
    assert used > 20


def mirrored(organiser, client, data):
    with transaction.atomic(), suppress(ValidationError):
        event = make_event(organiser)
        mirror.apply_file(organiser, mirror.receive_file(organiser, event, data).arguments["file_id"])
        for page in ("desk/", "standings/", "bracket/", "tom/event.tdf"):
            assert client.get(f"/e/{event.code}/{page}").status_code in (200, 302)
        transaction.set_rollback(True)
