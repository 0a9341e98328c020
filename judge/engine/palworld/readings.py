"""Where the official texts conflict or are silent. A step says which reading it took."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import Reading

FIRST_DRAW = Reading(
    "first draw",
    say("As written, the rule has the starting player skip every draw phase."),
    say("only the first turn's draw is skipped."),
    say("the starting player skips this draw too."),
    "palworld:cr:7.3.1",
)
STANDING_STRUCTURE = Reading(
    "standing structures",
    say("The rule can be read as allowing attacks only on rested structures."),
    say("any structure can be attacked."),
    say("a standing structure cannot be attacked."),
    "palworld:cr:9.2.3",
)
EQUAL_DAMAGE = Reading(
    "equal damage",
    say("Damage equal to power is lethal by the rules and Q&A 74, but Q&A 92 speaks of greater damage."),
    say("equal damage is lethal."),
    say("damage must exceed power."),
    "palworld:cr:11.4.1",
)
CHOSEN_X = Reading(
    "X in a cost",
    say("The rules make an undefined X equal 1, but Q&A 35 and 56 let the player pick it."),
    say("the player picks X."),
    say("X is 1."),
    "palworld:cr:10.6.2.2.2",
)
LEAVING_TOGETHER = Reading(
    "leaving together",
    say("The rules do not say whether a card that leaves the base sees another leave at the same moment."),
    say("it does, as it sees itself leave in Q&A 88."),
    say("it does not trigger."),
    "palworld:cr:10.8.4.1.2",
)
CHOOSE_ALL = Reading(
    "choosing all",
    say("The rules do not say whether an effect that chooses every card reaches one that cannot be chosen."),
    say("it is still a choice, so that card is left out."),
    say("it reaches that card too."),
    "palworld:cr:10.6.3",
)
ADDED_NAMES = Reading(
    "added names",
    say("The rules do not say how an added card name counts towards a number of different names."),
    say("each different name that fits counts once."),
    say("cards that share any name count as one."),
    "palworld:cr:5.20.1.1",
)
