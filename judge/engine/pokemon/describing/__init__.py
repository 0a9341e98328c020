"""Each term in our own plain words. Reviewers check the compiler by these, so every field must show."""

from judge.engine.pokemon.describing import (  # noqa: F401 - each registers its terms
    amounts,
    conditions,
    effects,
    filters,
    flow,
    forms,
    groups,
    moving,
    traits,
)
