"""What a question says of the turn: which it is, what has been done in it, and how the coins fell."""

from judge.ask.pokemon.reading.sentence import Sentence, owner_in
from judge.ask.pokemon.reading.sizes import HAVE, WHO
from judge.ask.pokemon.reading.words import says

_ORDINALS = {"first": 1, "second": 2, "third": 3}
_GOING = rf"(?:who )?{WHO}(?:am |are |is )?(?:go|going|goes|went) (first|second)"
_WHICH_TURN = (
    r"(?:(?:on|in|during|it is|is it) )?(?:(?:my|their) )?(?:very )?"
    r"(?:(first|second|third) turn|turn (\d{1,2}))(?: of (?:game|mine))?"
)
_DONE = {
    "Supporter": r"(?:played|used) supporter(?: card)?",
    "Stadium": r"played stadium(?: card)?",
    "attached": r"attached(?: energy)?(?: (?:for|this) turn)?|(?:made|used) my (?:energy )?attachment",
    "retreated": r"retreated(?: once)?",
}
_ATTACHING = (
    r"(?:and|after|plus) (?:i )?(?:attach|attaching)(?: energy)? for (?:my )?turn|after attaching(?: energy)?"
)
_NO_KNOCK_OUT = (
    rf"(?:{HAVE}(?:nothing|no pokemon|none of my pokemon|nobody)(?: was| got| were)?|with no|without)"
    r" ko(?: last turn)?"
)
_AWAY = (
    r"(?:(?:went|goes|go|going|moved|moves|moving|is moved|was moved|switched|switches|switch it|retreated"
    r"|retreats|retreat it|sent it) (?:back )?to (?:my |their )?bench"
    r"|switch(?:ed|es|ing)?(?: it)? out|retreat(?:ed|s|ing)?(?: it)?|benched it)"
)
_BACK = (
    r"(?:(?:(?:came|comes|come|coming|brought it|bring it|switch|switched|moved|is) )?back|return(?:s|ed)?)"
    r"(?: (?:up|in|to active))?"
)
_A_TURN_AGO = (
    r"(?:it was (?:played|used)|(?:played|used) it)(?: on| during)?(?: my)? (?:last|previous) turn"
    r"|my next turn"
)
_CAME_UP = (
    r"(?:came|comes|moved|moves|switched|was promoted) (?:up|in|to active|into active)?"
    r"(?: ?from (?:my )?bench)?(?: to active)? this turn"
)


def read_turn(sentence: Sentence) -> None:
    story, going = sentence.story, [found[1] for found in sentence.remove(_GOING)]
    for found in sentence.remove(_WHICH_TURN):
        number = _ORDINALS.get(found[1]) or int(found[2])
        is_of_the_game = not owner_in(found[0]) and ("game" in found[0] or bool(found[2] and number > 2))
        story.turn = number if is_of_the_game and not going else 2 * number - (going != ["second"])
        story.is_turn_open = story.turn == 1 and not (going or is_of_the_game)
    if story.turn is None and going:
        story.unread.append(f"going {going[0]}")


def read_deeds(sentence: Sentence) -> None:
    """What was done earlier with no card named."""
    story = sentence.story
    for topic, said in _DONE.items():
        already = (
            rf"(?<!is ){WHO}(?:(?:have|has|had) )?(?:already (?:{said})|(?:{said}) already)(?: this turn)?"
        )
        if sentence.remove(rf"{already}|after (?:i )?(?:{said})"):
            story.done.add(topic)
    if sentence.remove(_ATTACHING):
        story.done.add("attached")
    if "retreat " in sentence.text and sentence.remove(r"after retreating(?: once)?(?= [,.?]|$)"):
        story.done.add("retreated")
    if sentence.remove(rf"{HAVE}(?:no|without) stadium(?: in play| out)?"):
        story.has_no_stadium = True
    if sentence.remove(_NO_KNOCK_OUT):
        story.history = False
    if sentence.remove(rf"{WHO}{_AWAY}(?: ,)? and {_BACK}|{_CAME_UP}"):
        story.interlude = "bench and back"


def read_other_turns(sentence: Sentence) -> None:
    """Whatever is left of "last turn" or "next turn" must show on the board as a turn that goes by."""
    sentence.story.spans_turns = says("(?:last|previous|next|following|later) turns?", sentence.text)
    trainers = [each for each in sentence.story.named if each.card.kind in ("Item", "Supporter")]
    if len(trainers) == 1 and trainers[0] is sentence.story.claim.cause:
        trainers[0].was_last_turn |= says(_A_TURN_AGO, sentence.text)


def read_coins(sentence: Sentence) -> None:
    for found in sentence.remove(rf"{WHO}(?:(?:on|with|flips?|flipped|gets?|got) )?(\d) heads"):
        sentence.story.count = int(found[1])
    for found in sentence.remove(rf"{WHO}(?:on|flips?|flipped|gets?|got|coin is|is) (heads|tails)"):
        sentence.story.coin = found[1] == "heads"
