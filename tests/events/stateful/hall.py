"""Staff and players who act on one event in any order, and often from a page that they opened long ago."""

import contextlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from django.core.exceptions import ValidationError
from django.test import Client

from events.models import Event, Match, Player, Role
from events.queries.next_step import Step, is_stale, progress_of
from events.queries.tables import current_matches
from events.services import mirror, players, rounds, swaps
from events.tom.writing import write_tdf
from judge.floor.models import Penalty
from judge.floor.services.penalties import Decision, give_penalty
from tests.builders import make_event, make_staff
from tests.events.days import publish, score
from tests.events.open_pages import browser_of, forms_in
from tests.events.stateful.tom import Tom
from tests.events.test_api import Api

PENALTIES = [
    ("packed-up", "game-loss"),
    ("unsporting.major", "match-loss"),
    ("late.severe", "match-loss"),
    ("cheating", "disqualification"),
]
_WAYS_OF_SCORING = ["buttons", "slip", "api", "phones"]


@dataclass
class Intent:
    """A write that someone has decided on, and has not sent yet."""

    kind: str
    about: Callable[[], object]
    """Reads what it is about from the database, with no help from any version."""
    send: Callable[[], object]

    def __post_init__(self):
        self.seen = self.about()


class Hall:
    def __init__(self, organiser, seed, paired_in, **settings):
        self.random, self.organiser = Random(seed), organiser
        self.tom = Tom(self.random) if paired_in == "tom" else None
        self.code = make_event(organiser, player_count=0 if self.tom else 7, **settings).code
        for lot, player in enumerate(self.event.players.order_by("id")):
            Player.objects.filter(id=player.id).update(lot=lot)
        self.head, self.judge, self.keeper = (
            make_staff(self.event, role) for role in (Role.HEAD_JUDGE, Role.JUDGE, Role.SCOREKEEPER)
        )
        self.browsers = {user: browser_of(user) for user in (organiser, self.head, self.judge, self.keeper)}
        self.left_open: list[Intent] = []
        self.sent = Counter()
        if self.tom:
            self._upload(self.tom.files[-1])

    @property
    def event(self):
        return Event.objects.get(code=self.code)

    def step(self):
        weights = {
            self.send_an_old_page: 2 * len(self.left_open),
            self.penalise: 2,
            self.answer_a_penalty: 3,
            self.drop_or_return: 1,
            self.change_a_setting: 1,
        }
        if self.tom:
            weights |= {self.save_in_tom: 6, self.upload_an_old_file: 1}
        else:
            weights |= {
                self.play_on: 4,
                self.score: 7,
                self.move_on: 4,
                self.undo: 1,
                self.sweep: 1,
                self.pair_again: 1,
            }
        act = self.random.choices(list(weights), list(weights.values()))[0]
        waiting = len(self.left_open)
        with contextlib.suppress(ValidationError):
            act()
            # While one person hesitates, another often has the same idea.
            if len(self.left_open) > waiting and self.random.random() < 0.6:
                (self.pair_again if act == self.undo else act)()

    def send_an_old_page(self):
        if self.left_open:
            self._send(self.left_open.pop(self.random.randrange(len(self.left_open))))

    def score(self):
        tables = list(current_matches(self.event).exclude(second=None))
        still_open = [match for match in tables if not match.outcome]
        if not tables:
            return
        match = self.random.choice(still_open if still_open and self.random.random() < 0.8 else tables)
        round_, way = match.round, self.random.choice(_WAYS_OF_SCORING)
        user = self.random.choice(list(self.browsers))
        outcome = self.random.choice([each for each in ("first", "second", "tie") if each != match.outcome])
        path = f"rounds/{round_.number}/tables/{match.table}/result/"

        def about():
            there = Match.objects.filter(
                round__event__code=self.code, round__number=round_.number, table=match.table
            )
            return list(there.values_list("id", "first", "second", "outcome"))

        if way == "buttons":
            form = self._form(user, f"rounds/{round_.number}/", action=path)
            self._intend(way, about, form, outcome=outcome)
        elif way == "slip":
            form = self._form(user, f"slips/?table={match.table}", action=f"table={match.table}")
            self._intend(way, about, form, result={"first": "1", "second": "2", "tie": "3"}[outcome])
        elif way == "api":
            api = Api(user, self.code)
            read = {each["table"]: each for each in api("get", f"rounds/{round_.number}/")["matches"]}
            body = {"outcome": outcome, "version": read[match.table]["version"]}
            self._decide(Intent(way, about, lambda: api.client.post(api.base + path, body)))
        else:
            urls = [f"{player.secret_url}matches/{match.id}/" for player in (match.first, match.second)]

            def is_open():
                return Match.objects.filter(id=match.id, outcome="").exists()

            self._decide(
                Intent(way, is_open, lambda: [Client().post(url, {"outcome": outcome}) for url in urls])
            )

    def move_on(self):
        progress, user = (
            progress_of(self.event)[0],
            self.random.choice([self.organiser, self.head, self.keeper]),
        )
        if progress.step in (Step.PAIR, Step.CUT):
            rounds.draft_round(user, self.event, progress.next_number, self.random.getrandbits(32), True)
            self.move_on()
        elif progress.step is Step.REVIEW:
            draft, dice = progress.latest, self.random.random()
            form = self._form(user, f"rounds/{draft.number}/", action="publish/")
            self._intend("publish", lambda: self._seating(draft.number), form)
            if dice < 0.2 or is_stale(draft):
                rounds.discard_draft(user, draft)
            elif dice < 0.4 and len(tables := list(draft.matches.exclude(second=None))) > 1:
                swaps.swap_players(user, draft, tables[0].first, tables[1].first, override=True)
        elif progress.step is Step.SCORE:
            score(user, progress.latest)

    def play_on(self):
        """Someone with the latest page finishes the round and publishes the next."""
        progress = progress_of(self.event)[0]
        if progress.step is Step.SCORE:
            score(self.keeper, progress.latest, lambda match: self.random.choice(["first", "second"]))
        elif progress.step is Step.REVIEW:
            rounds.discard_draft(self.keeper, progress.latest)
        publish(self.keeper, self.event, seed=self.random.getrandbits(32), allow_rematches=True)

    def undo(self):
        if round_ := self.event.rounds.exclude(published_at=None).last():
            form = self._form(self.head, f"rounds/{round_.number}/", action="undo/")
            self._intend("undo", lambda: self._seating(round_.number), form, reason="Wrong")

    def pair_again(self):
        if round_ := self.event.rounds.last():
            rounds.undo_round(self.head, round_, "Wrong")
            draft = rounds.draft_round(
                self.head, self.event, round_.number, self.random.getrandbits(32), True
            )
            rounds.publish(self.head, draft)

    def sweep(self):
        if match := current_matches(self.event).filter(outcome="").first():
            number = match.round.number
            form = self._form(self.keeper, f"rounds/{number}/no-shows/", action="no-shows/")
            self._intend("no-show", lambda: self._seating(number), form, absent=match.second_id)

    def penalise(self):
        infraction, rank = self.random.choices(PENALTIES, [4, 4, 1, 1])[0]
        details = {"note": "Seen", "deviation": "Repeated", "is_for_next_match": self.random.random() < 0.3}
        give_penalty(
            self.random.choice([self.judge, self.head]), self._player(), Decision(infraction, rank, **details)
        )

    def answer_a_penalty(self):
        standing = list(self.event.penalties.exclude(state="withdrawn"))
        if not standing:
            return
        penalty = self.random.choice([each for each in standing if each.state == "proposed"] or standing)
        action = {"proposed": "confirmed", "given": "appealed"}.get(penalty.state, "upheld")
        self._intend(
            "penalty",
            lambda: Penalty.objects.get(id=penalty.id).state,
            self._form(self.head, f"floor/penalties/{penalty.id}/", action=f"penalties/{penalty.id}/"),
            action=self.random.choice([action, "withdrawn"] if penalty.is_in_force else [action]),
            note="Heard both",
            is_for_next_match=self.random.choice(["this", "next"]),
        )

    def drop_or_return(self):
        gone = self.event.players.filter(disqualified_at=None).exclude(dropped_at=None).order_by("id").first()
        player = gone or self._player()
        if not gone and self.random.random() < 0.3:
            return players.set_dropped(None, player, True)
        form = self._form(self.keeper, f"players/{player.id}/", action="drop/")
        typed = {"undo": ""} if gone else {}
        return self._intend("drop", lambda: Player.objects.get(id=player.id).dropped_at, form, **typed)

    def change_a_setting(self):
        form = self._form(self.organiser, "settings/", action="settings/")
        self._intend("setting", lambda: self.event.cut_minutes, form, cut_minutes=self.random.randint(1, 240))

    def save_in_tom(self):
        self._upload(self.tom.play_on(self.event))

    def upload_an_old_file(self):
        self._upload(self.random.choice(self.tom.files))

    def _upload(self, file):
        mirror.apply_file(self.organiser, self.event.tom_files.create(content=write_tdf(file)).id)

    def _player(self):
        return self.random.choice(list(self.event.players.order_by("id")))

    def _seating(self, number):
        matches = Match.objects.filter(round__event__code=self.code, round__number=number)
        return list(matches.values_list("id", "table", "first", "second"))

    def _form(self, user, path, action):
        page = self.browsers[user].get(f"/e/{self.code}/{path}")
        return next((form for form in forms_in(page) if form.action.endswith(action)), None)

    def _intend(self, kind, about, form, **typed):
        if form:
            self._decide(Intent(kind, about, lambda: form.send(follow=False, **typed)))

    def _decide(self, intent):
        if self.random.random() < 0.4:
            self.left_open.append(intent)
        else:
            self._send(intent)

    def _send(self, intent):
        is_old, before = intent.about() != intent.seen, self._everything()
        intent.send()
        has_landed = self._everything() != before
        assert not (is_old and has_landed), f"A stale write has landed: {intent.kind}"
        self.sent[intent.kind, "stale" if is_old else "landed" if has_landed else "refused"] += 1

    def _everything(self):
        event = self.event
        tables = (
            Event.objects.filter(id=event.id),
            event.players,
            event.rounds,
            event.penalties,
            Match.with_undone.filter(round__event=event),
        )
        return [list(rows.order_by("id").values()) for rows in tables]
