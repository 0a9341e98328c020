"""A scorekeeper at TOM, who saves its file after each thing that they enter."""

from dataclasses import replace

from events.swiss.records import Outcome
from events.tom.records import TomMatch, TomPod, TomRound
from tests.events.tom.samples import tom_event

IDS = "ABCDEFGH"


class Tom:
    def __init__(self, random):
        self.random, self.rounds, self.files = random, [], []
        self._pair()

    def play_on(self, event):
        """Enters a result, or pairs the next round. Losses on the list are entered, though not always."""
        still_open = [at for at, match in enumerate(self.rounds[-1]) if not match.outcome]
        if not still_open:
            return self._pair()
        at = self.random.choice(still_open)
        match, outcome = self.rounds[-1][at], self.random.choice([Outcome.FIRST_WINS, Outcome.TIE])
        listed = event.tom_entries.filter(kind="loss", state__in=("waiting", "missing"))
        if listed.filter(player__official_id=match.first).exists() and self.random.random() < 0.7:
            outcome = Outcome.SECOND_WINS
        self.rounds[-1][at] = replace(match, outcome=outcome)
        return self._save()

    def _pair(self):
        seats = self.random.sample(IDS, len(IDS))
        self.rounds.append(
            [TomMatch(seats[at], seats[at + 1], None, at // 2 + 1) for at in range(0, len(IDS), 2)]
        )
        return self._save()

    def _save(self):
        rounds = tuple(TomRound(number, tuple(matches)) for number, matches in enumerate(self.rounds, 1))
        self.files.append(tom_event(IDS, TomPod(2, (tuple(IDS),), rounds)))
        return self.files[-1]
