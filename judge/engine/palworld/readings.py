"""Where the official texts conflict or are silent. A step says which reading it took."""

from judge.engine.kernel.questions import Reading

FIRST_DRAW = Reading(
    "first draw",
    "As written, the rule has the starting player skip every draw phase.",
    "only the first turn's draw is skipped.",
    "the starting player skips this draw too.",
    "palworld:cr:7.3.1",
)
STANDING_STRUCTURE = Reading(
    "standing structures",
    "The rule can be read as allowing attacks only on rested structures.",
    "any structure can be attacked.",
    "a standing structure cannot be attacked.",
    "palworld:cr:9.2.3",
)
EQUAL_DAMAGE = Reading(
    "equal damage",
    "Damage equal to power is lethal by the rules and Q&A 74, but Q&A 92 speaks of greater damage.",
    "equal damage is lethal.",
    "damage must exceed power.",
    "palworld:cr:11.4.1",
)
CHOSEN_X = Reading(
    "X in a cost",
    "The rules make an undefined X equal 1, but Q&A 35 and 56 let the player pick it.",
    "the player picks X.",
    "X is 1.",
    "palworld:cr:10.6.2.2.2",
)
LEAVING_TOGETHER = Reading(
    "leaving together",
    "The rules do not say whether a card that leaves the base sees another leave at the same moment.",
    "it does, as it sees itself leave in Q&A 88.",
    "it does not trigger.",
    "palworld:cr:10.8.4.1.2",
)
CHOOSE_ALL = Reading(
    "choosing all",
    "The rules do not say whether an effect that chooses every card reaches one that cannot be chosen.",
    "it is still a choice, so that card is left out.",
    "it reaches that card too.",
    "palworld:cr:10.6.3",
)
ADDED_NAMES = Reading(
    "added names",
    "The rules do not say how an added card name counts towards a number of different names.",
    "each different name that fits counts once.",
    "cards that share any name count as one.",
    "palworld:cr:5.20.1.1",
)
