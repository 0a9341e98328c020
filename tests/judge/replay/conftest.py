import pytest

from events.services import rounds
from judge.replay import services
from judge.replay.worked_examples import worked_examples
from tests.builders import make_event


@pytest.fixture
def round_(organiser):
    """A published first round of Palworld, with two tables."""
    drafted = rounds.draft_round(organiser, make_event(organiser, "palworld", 4), 1, 1, False)
    rounds.publish(organiser, drafted)
    drafted.refresh_from_db()
    return drafted


@pytest.fixture
def match(round_):
    return round_.matches.get(table=1)


@pytest.fixture
def example(organiser):
    """Opens the worked example of this number."""

    def opened(number, match=None):
        return services.open_dispute(organiser, list(worked_examples().values())[number - 1].text, match)

    return opened
