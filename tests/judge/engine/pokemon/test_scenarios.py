import pytest

from tests.judge.engine.pokemon.scenario import FOLDER, read_scenarios

SCENARIOS = [
    pytest.param(scenario, id=f"{path.stem}: {scenario.title}")
    for path in sorted(FOLDER.glob("*.txt"))
    for scenario in read_scenarios(path.name)
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    scenario.check()
