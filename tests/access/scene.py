"""An event in its second round, with a child in it and one of every kind of record about them."""

from dataclasses import dataclass
from uuid import uuid4

from django.core.files.base import ContentFile

from cards.models import ImportedRecord
from decklists.fetching import FETCH_DECK
from events.models import Event, Player, Role, TomEntry
from events.services import lists, players, results, rounds, sheets, staff
from foundation.accounts.models import User
from foundation.jobs.models import Job
from foundation.printing.paper import Paper
from judge.deckchecks import services as deck_checks
from judge.floor.models import CallRecord, PenaltyStep
from judge.floor.services import appeals, records, tables
from judge.floor.services.penalties import Decision, act_on_penalty, give_penalty
from judge.replay import rulings
from judge.replay import services as disputes
from judge.rulings.event_rulings import add_ruling
from judge.rulings.models import OfficialDocument
from judge.rulings.official.loading import load_document
from tests.access.parts import hall, seasons, stores
from tests.builders import make_event, make_staff, sample_list
from tests.events.days import MASTERS, enter, match_of, publish, score
from tests.judge.rulings.samples import RULEBOOK

NAME, PLAYER_ID, BIRTH_YEAR = "Zoëlle Quillfeather", "90417733", 2013
MARKUP = "<x-y>"
"""In everything typed, to show that it stays text."""

DISPUTE = f"""floorjudge dispute 1
game: pokemon
title: hidden-board of Zoelle {MARKUP}
player A: {NAME}
# quillfeather, zoëlle went first

[board]
turn: A
first turn: no
A active: a1 Metang JTG 62; energy 2 Psychic
B active: b1 Makuhita MEG 72

[play]
judge sets damage of b1 to 10

[play: What Zoëlle meant]
judge sets damage of b1 to 20
"""


@dataclass
class Scene:
    event: Event
    staff: dict[str, User]
    child: Player
    opponent: Player
    parts: dict[str, object]
    """A real value for each part of an address."""


def set_scene(adults=7):
    organiser = User.objects.create_user("host", password="correct horse", can_create_events=True)
    event = make_event(organiser, name=f'../"Open" {MARKUP}', players_report=True, players_may_drop=True)
    team = {role: make_staff(event, role) for role in Role.values if role != Role.ORGANISER}
    head, judge = team[Role.HEAD_JUDGE], team[Role.JUDGE]
    child = _child(organiser, event)
    enter(organiser, event, adults, MASTERS, prefix=f"={MARKUP}")

    first = publish(organiser, event)
    loss = give_penalty(head, child, Decision("packed-up", "game-loss", f"private-penalty {MARKUP}"))
    act_on_penalty(judge, loss, PenaltyStep.Action.APPEALED, "private-penalty: the child's own words")
    earlier = match_of(first, child)
    results.enter_result(
        head, earlier, earlier.loss_for(child.id), earlier.version, f"Zoelle agreed {MARKUP}"
    )
    score(organiser, first)
    second = publish(organiser, event)
    rounds.start(organiser, second)
    match = match_of(second, child)

    elsewhere = second.matches.exclude(id=match.id).first()
    grounds = Decision(
        "cheating", "disqualification", f"private-penalty, seen by {NAME}", judges_present="Two"
    )
    dispute = disputes.open_dispute(judge, DISPUTE, match)
    ruling = rulings.issue_ruling(
        disputes.Editing(judge, dispute, 1), f"hidden-board: Zoëlle is right {MARKUP}"
    )
    told = f"private-call: Zoëlle drew twice {MARKUP}"
    findings = records.Findings(question=told, answer={"answer": told}, fix=told, dispute=dispute.id)
    saved = appeals.move_appeal(
        judge, records.save_call(judge, match, findings), CallRecord.State.APPEALED, told
    )
    check = deck_checks.begin(judge, child)
    counted = [row.count for row in child.list_check.report.rows]
    deck_checks.finish(
        judge, check, deck_checks.Count(child.list_check.id, counted, note=f"private-check {MARKUP}")
    )
    load_document(None, RULEBOOK.encode())
    invitation = staff.invite(organiser, event, Role.ORGANISER)
    parts = {
        "code": event.code,
        "game": event.game,
        "player_id": child.id,
        "pod": 1,
        "number": second.number,
        "table": match.table,
        "match_id": match.id,
        "penalty_id": give_penalty(head, elsewhere.first, grounds).id,
        "call_id": tables.log_call(judge, match, note=f"private-call from Quillfeather {MARKUP}").id,
        "call_record_id": saved.id,
        "extension_id": tables.give_extension(judge, match, 3, uuid4(), f"For ZOELLE {MARKUP}").id,
        "check_id": check.id,
        "dispute_id": dispute.id,
        "ruling_id": ruling.id,
        "event_ruling_id": add_ruling(head, event, f"{NAME} ({PLAYER_ID}) may stand {MARKUP}").id,
        "entry_id": TomEntry.objects.create(event=event, kind=TomEntry.Kind.LOSS, player=child).id,
        "file_id": event.tom_files.create(content=b"<tournament/>").id,
        "member_id": event.staff.get(user=judge).id,
        "invitation_id": invitation.id,
        "invitation": invitation.secret,
        "job_id": printed(sheets.start_printing(judge, event, [child.id], Paper.A4)).id,
        "fetch_id": Job.objects.create(title="A deck", task=FETCH_DECK.name, state=Job.State.DONE).id,
        "key": OfficialDocument.objects.get().key,
        "record_id": ImportedRecord.objects.count() + 1,
        "source_id": "pokemon:tcg:4",
        "card_id": "me01-131",
        "kind": "players",
        "name": "damage",
    }
    printed(rulings.start_printing(head, ruling, Paper.A4))
    opponent = match.second if match.first_id == child.id else match.first
    scene = Scene(event, {Role.ORGANISER.value: organiser, **team}, child, opponent, parts)
    for subject in (stores, seasons, hall):
        subject.add_to(scene)
    return scene


def printed(job):
    """As a worker leaves it, without the wait for a real PDF."""
    job.state = Job.State.DONE
    job.file.save(f"{job.id}/sheets.pdf", ContentFile(f"%PDF- {NAME}".encode()))
    return job


def _child(organiser, event):
    text = f"# private-remark of {NAME}, {PLAYER_ID} {MARKUP}\n{sample_list('pokemon', 'flawed')}"
    child = players.register(None, event, text, name="Zoëlle Mistypington", official_id="90417700")
    child = players.change_player(organiser, child, name=NAME, official_id=PLAYER_ID, birth_year=BIRTH_YEAR)
    finding = child.list_check.report.findings[0]
    lists.accept_finding(organiser, child, finding.key, f"private-remark: Zoëlle explained {MARKUP}")
    return event.players.get(id=child.id)
