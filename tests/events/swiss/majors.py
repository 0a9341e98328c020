"""Five real major events, and how far our standings agree with pokedata's unofficial ones."""

from itertools import groupby
from typing import NamedTuple

from events.swiss.records import Entrant, Outcome, PlayedMatch
from events.swiss.standings import standings
from tests.events.swiss.simulation import POKEMON
from tests.shared_data import read_json

SIZES = (2307, 1518, 1372, 1147, 318)

_ALONE = {"B": Outcome.BYE, "W": Outcome.BYE, "A": Outcome.AWARDED_BYE}
_FACING = {"WL": Outcome.FIRST_WINS, "LW": Outcome.SECOND_WINS, "TT": Outcome.TIE, "LL": Outcome.DOUBLE_LOSS}


class Agreement(NamedTuple):
    percentages: int
    owp: int
    oowp: int
    placed: int
    places: int


class Major:
    def __init__(self, size):
        self.source = source = read_json(f"events/large/major-{size}.json")
        self.players = {str(player["id"]): player for player in source["players"]}
        self.swiss_rounds, day_one = source["swiss_rounds"], source["day1_rounds"]
        self.restart_after = day_one if source["day2_tiebreaks"] == "reset" else None
        self.entrants = [
            Entrant(
                id_,
                dropped=len(player["rounds"]) not in (day_one, self.swiss_rounds)
                and len(player["rounds"]) < self.swiss_rounds,
                eliminated=len(player["rounds"]) == day_one < self.swiss_rounds,
                disqualified=player["placing"] is None,
            )
            for id_, player in self.players.items()
        ]
        self.matches = [match for id_ in self.players for match in self._matches_of(id_)]

    def _matches_of(self, id_):
        for index, (opponent, result, _) in enumerate(self.players[id_]["rounds"][: self.swiss_rounds]):
            if opponent is None:
                if result != "?":
                    yield PlayedMatch(index + 1, id_, None, _ALONE.get(result, Outcome.MISSED))
            elif int(id_) < opponent:
                facing = result + self.players[str(opponent)]["rounds"][index][1]
                if "?" not in facing:
                    yield PlayedMatch(index + 1, id_, str(opponent), _FACING[facing])

    def standings(self):
        return standings(POKEMON, self.entrants, self.matches, restart_after=self.restart_after)

    def agreement(self):
        """Percentages agree within TOM's rounding; places within an exact tie, and in the cut, as a set."""
        rows = self.standings()
        pairs = [(row, theirs) for row in rows if (theirs := self.players[row.id]["resistances"])]
        in_cut = {id_ for id_, player in self.players.items() if len(player["rounds"]) > self.swiss_rounds}
        rest = [row for row in rows if row.id not in in_cut]
        their_order = iter(sorted((row.id for row in rest), key=lambda id_: self.players[id_]["placing"]))
        places = len(in_cut & {row.id for row in rows[: len(in_cut)]})
        for _, group in groupby(rest, key=lambda row: (row.points, row.owp, row.oowp)):
            level = {row.id for row in group}
            places += len(level & {next(their_order) for _ in level})
        return Agreement(
            percentages=len(pairs),
            owp=sum(abs(row.owp - theirs[1]) < 0.000_051 for row, theirs in pairs),
            oowp=sum(abs(row.oowp - theirs[2]) < 0.000_101 for row, theirs in pairs),
            placed=len(rows),
            places=places,
        )
