"""Sets the size of a hand, a deck or the Prizes so that a text's test of it passes."""

from judge.ask.pokemon.staging.table import USUAL_SIZES, Table
from judge.ask.pokemon.story import Story
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary import filters
from judge.engine.pokemon.vocabulary.amounts import CardsIn, PrizesTaken
from judge.engine.pokemon.vocabulary.conditions import Compare
from judge.engine.pokemon.vocabulary.places import Zone
from judge.engine.pokemon.vocabulary.terms import COMPARE

_PRIZES = 6
_SIZES = {"prizes": range(1, _PRIZES + 1), "hand": range(12), "deck": range(12)}
Sizes = dict[tuple[Player, str], int]


def players_meant(whose: str, you: Player) -> tuple[Player, ...]:
    return {"you": (you,), "actor": (you,), "opponent": (opponent(you),)}.get(whose, PLAYERS)


def fit_sizes(table: Table, story: Story, part: Part, you: Player, test: Compare) -> None:
    def passes(sizes: Sizes) -> bool:
        left, right = (_figure(each, sizes, part, you) for each in (test.left, test.right))
        return left is not None and right is not None and COMPARE[test.comparison](left, right)

    for key in (_counted(test.left, you), _counted(test.right, you)):
        if key and key not in story.sizes:
            usual = USUAL_SIZES[key[1]]
            if passing := [size for size in _SIZES[key[1]] if passes(table.sizes | {key: size})]:
                table.sizes[key] = min((abs(size - usual), size) for size in passing)[1]
                return


def _counted(amount: object, you: Player) -> tuple[Player, str] | None:
    match amount:
        case CardsIn(Zone(whose, "prizes" | "hand" | "deck" as zone), filters.ANY):
            return players_meant(whose, you)[0], zone
        case PrizesTaken(whose):
            return players_meant(whose, you)[0], "prizes"
    return None


def _figure(amount: object, sizes: Sizes, part: Part, you: Player) -> int | None:
    if not (key := _counted(amount, you)):
        return amount if isinstance(amount, int) else None
    size = sizes.get(key, USUAL_SIZES[key[1]])
    is_own_card_gone = key == (you, "hand") and part.kind in ("Item", "Supporter")
    return _PRIZES - size if isinstance(amount, PrizesTaken) else size - is_own_card_gone
