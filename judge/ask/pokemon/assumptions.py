"""What a board takes for granted that the question did not say."""

from collections.abc import Iterator, Mapping

from judge.ask.answer import Assumption
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.saying import Speaker, sentence
from judge.ask.pokemon.staging.casting import Role, actor_roles, place_key, roles
from judge.ask.pokemon.story import Story, Subject
from judge.engine.pokemon.blanks import ATTACK, Blank
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.vocabulary.amounts import CardsIn, Count, PrizesTaken, Sum
from judge.engine.pokemon.vocabulary.attacks import Copy
from judge.engine.pokemon.vocabulary.terms import listed

COIN, HISTORY, TURN = "coin", "history", "turn"
_TURNS = {"1": "First turn, going first", "2": "First turn, going second", "7": "A later turn"}
_MOST_CHOICES = 4
_WHOSE = {"A": "your", "B": "their"}


def assume(story: Story, assuming: Mapping[str, str]) -> None:
    """Puts into the story what the asker has changed."""
    story.changed = set(assuming)
    story.coin = {"heads": True, "tails": False}.get(assuming.get(COIN, ""), story.coin)
    story.history = {"yes": True, "no": False}.get(assuming.get(HISTORY, ""), story.history)
    if assuming.get(TURN) in _TURNS:
        story.turn, story.is_turn_open = int(assuming[TURN]), False


def assumptions(trial: Trial) -> list[Assumption]:
    kinds = (_cards, _places, _stand_ins, _props, _answers, _counts)
    found = [each for kind in kinds for each in kind(trial)]
    if trial.plan.deed.verb in ("attack", "retreat") and trial.plan.actor.energy is None:
        found.append(Assumption("The Energy cost is paid"))
    return list(dict.fromkeys(found))


def _cards(trial: Trial) -> Iterator[Assumption]:
    for subject in trial.story.subjects:
        if subject.namesakes and not subject.original:
            others = tuple(
                (card.id, f"{card.name} {card.code}") for card in subject.namesakes[:_MOST_CHOICES]
            )
            yield Assumption(f"The card is {subject.card.name} {subject.card.code}", subject.key, others)


def _places(trial: Trial) -> Iterator[Assumption]:
    plan = trial.plan
    for subject, role in plan.roles.items():
        if subject.blank or subject.original or subject not in trial.story.subjects:
            continue
        possible = (
            actor_roles(trial.story, subject, plan.deed)
            if subject is plan.actor
            else roles(trial.cards, subject, plan.actor, plan.roles[plan.actor])
        )
        others = {
            each.key: _where(subject, each)
            for each in possible
            if each.key != role.key and _where(subject, each) != _where(subject, role)
        }
        if others and (subject.card.kind != "Stadium"):
            choices = tuple((key, sentence(label)[:-1]) for key, label in others.items())[:_MOST_CHOICES]
            verb = "was" if role.deed and subject is not plan.actor else "is"
            yield Assumption(
                f"{subject.card.name} {verb} {_where(subject, role)}",
                place_key(trial.story, subject),
                choices,
            )


def _where(subject: Subject, role: Role) -> str:
    whose = _WHOSE[role.player]
    if role.deed and role.deed.verb in ("attack", "play"):
        part = role.deed.part if subject.is_pokemon else None
        return f"used by {'you' if role.player == 'A' else 'them'}{f' for {part.name}' if part else ''}"
    if subject.is_attached and role.spot in ("Active", "Bench"):
        return f"on {whose} {'Active' if role.spot == 'Active' else 'Benched'} Pokémon"
    return {"Active": f"{whose} Active Pokémon", "Bench": f"on {whose} Bench"}.get(
        role.spot, f"in {whose} {role.spot}"
    )


def _stand_ins(trial: Trial) -> Iterator[Assumption]:
    """How the Pokémon that took part were shaped to suit the cards."""
    speaker, played = Speaker(trial), trial.played
    touched = {fact.who for fact in trial.facts(played)} | {
        piece.id for piece in played.stage.holders.values()
    }
    described = set()
    for piece in played.stage.table.pieces:
        pokemon, told = played.start.get(piece.id), piece.subject
        traits = _traits(piece.blank, told) if not piece.named else []
        if piece.named and not told and piece not in played.stage.holders.values():
            yield Assumption(f"{piece.card.name} is in play on {_WHOSE[piece.player]} side")
        elif pokemon and traits and (piece.id in touched or (piece.player, *traits) not in described):
            described.add((piece.player, *traits))
            yield Assumption(
                sentence(f"{speaker.who(piece.id).removesuffix(' ex')} is {listed(traits)}")[:-1]
            )
        if untold := [each for each in piece.conditions if not (told and each in told.conditions)]:
            yield Assumption(sentence(f"{speaker.who(piece.id)} is {listed(untold)}")[:-1])
        if pokemon and told and told.falls and told.hp_left is None and told.damage is None:
            yield Assumption(sentence(f"{speaker.who(piece.id)} has 10 HP left")[:-1])
        if pokemon and piece.id in touched and (extras := _extras(trial, pokemon, told)):
            yield Assumption(sentence(f"{speaker.who(piece.id)} has {listed(extras)}")[:-1])


def _props(trial: Trial) -> Iterator[Assumption]:
    """What else was supplied for a text to work on."""
    played = trial.played
    stadium = played.stage.table.stadium
    if stadium and all(each.card != stadium for each in trial.plan.roles):
        yield Assumption(f"{stadium.name if stadium.number else 'A Stadium'} is in play")
    if trial.plan.deed.has(Copy) and any(ATTACK in step.text for step in played.steps):
        yield Assumption(f"The attack that is copied does {Blank().attack} damage")


def _traits(blank: Blank, told: Subject | None) -> list[str]:
    usual = told.blank if told and told.blank else Blank()
    tags = sorted(blank.tags - usual.tags)
    return [
        *[f"a {blank.kind}"] * (blank.kind != usual.kind),
        *[f"of the {blank.type} type"] * (blank.type != usual.type),
        *[f"one of {blank.owner}"] * (blank.owner != usual.owner),
        *({"ex": "a Pokémon ex", "V": "a Pokémon V", "MEGA": "a Mega"}.get(tag, tag) for tag in tags),
        *["one with an Ability"] * (blank.ability and not usual.ability),
    ]


def _extras(trial: Trial, pokemon: Pokemon, told: Subject | None) -> list[str]:
    is_paying = (
        pokemon.active
        and pokemon.player == trial.plan.player
        and trial.plan.deed.verb in ("attack", "retreat")
    )
    named = {each.card for each in trial.story.subjects} | set(told.energy or () if told else ())
    energy = (card for card in pokemon.energy.known if not (is_paying and card.is_basic_energy))
    cards = [card for card in (*energy, *pokemon.tools) if card not in named]
    is_told = told and (told.damage is not None or told.hp_left is not None or told.falls)
    speaker = Speaker(trial)
    return [
        *[f"{pokemon.damage} damage"] * bool(pokemon.damage and not is_told),
        *dict.fromkeys(speaker.plain(card.name).replace("the ", "a ") for card in cards),
    ]


def _answers(trial: Trial) -> Iterator[Assumption]:
    story, asked = trial.story, trial.played.prompter.asked
    if "coin" in asked and (story.coin is None or COIN in story.changed):
        side = asked["coin"][1]
        other = "tails" if side == "heads" else "heads"
        yield Assumption(f"The coin is {side}", COIN, ((other, other.title()),))
    if "heads" in asked and story.count is None:
        yield Assumption(f"There are {asked['heads'][1]} heads")
    if "earlier" in asked and (story.history is None or HISTORY in story.changed):
        question, value = asked["earlier"]
        name, other = question.key.removesuffix(" earlier"), "no" if value == "yes" else "yes"
        text = f"What {name} asks about earlier play {'did' if value == 'yes' else 'did not'} happen"
        yield Assumption(text, HISTORY, ((other, "It did" if other == "yes" else "It did not"),))
    if "optional" in asked:
        yield Assumption("The player takes each choice that a card offers")
    if trial.plan.deed.verb in ("attack", "evolve", "play") and (story.turn is None or TURN in story.changed):
        turns = dict(_TURNS)
        now = str(story.turn or trial.played.stage.table.turn_number)
        now = now if now in turns else "7"
        if trial.plan.deed.verb != "play" or trial.plan.actor.card.kind == "Supporter" or now != "7":
            yield Assumption(turns.pop(now), TURN, tuple(turns.items()))


def _counts(trial: Trial) -> Iterator[Assumption]:
    """The sizes that the actor's text reads."""
    deed, board, sizes = trial.plan.deed, trial.played.start, trial.story.sizes
    yours, theirs = board.side("A"), board.side("B")
    if deed.has(Count) and not {("A", "bench"), ("B", "bench")} <= sizes.keys():
        yield Assumption(
            f"You have {len(board.bench('A'))} Benched Pokémon, and they have {len(board.bench('B'))}"
        )
    if deed.has(CardsIn, PrizesTaken):
        written = repr(deed.part.reading) if deed.part else ""
        if "rizes" in written and not any(zone == "prizes" for _, zone in sizes):
            yield Assumption(
                f"You have {len(yours.prizes.cards)} Prize cards left, and they have "
                f"{len(theirs.prizes.cards)}"
            )
        if "'hand'" in written and "CardsIn(Zone" in written and not any(zone == "hand" for _, zone in sizes):
            yield Assumption(
                f"You hold {len(yours.hand.cards)} cards, and they hold {len(theirs.hand.cards)}"
            )
    if deed.has(Sum):
        yield Assumption("No Pokémon has more Energy or damage than was said, or than the attack costs")
