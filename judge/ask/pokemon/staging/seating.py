"""Puts the cards of a plan on the table, and takes them off again for the run without them."""

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.staging.casting import Role
from judge.ask.pokemon.staging.stage import ImpossibleError, Stage
from judge.ask.pokemon.staging.table import USUAL_SIZES, Piece
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import PLAYERS
from judge.engine.pokemon.blanks import STAGES, TAGS, Blank
from judge.engine.pokemon.state.board import BENCH_SIZE

_USUAL_BENCH = 2


def seat_pokemon(stage: Stage) -> None:
    table, roles = stage.table, stage.plan.roles
    for subject, role in roles.items():
        is_evolving = role.deed and role.deed.verb == "evolve"
        if subject.is_pokemon and role.spot in ("Active", "Bench") and not (is_evolving and subject.holder):
            _seat(stage, subject, role)
    for player in PLAYERS:
        if not any(each.active for each in table.side(player)):
            table.seat(player, active=True).blank = stage.story.fillers.get(player, Blank())
        usual = min(BENCH_SIZE, max(_USUAL_BENCH, len(table.bench(player)) + 1))
        size = stage.story.sizes.get((player, "bench"), usual)
        if len(table.bench(player)) > size:
            raise ImpossibleError
        while len(table.bench(player)) < size:
            table.seat(player, active=False).blank = stage.story.fillers.get(player, Blank())


def _seat(stage: Stage, subject: Subject, role: Role) -> None:
    if role.spot == "Active" and any(each.active for each in stage.table.side(role.player)):
        raise ImpossibleError
    piece = stage.holders[subject] = stage.table.seat(role.player, active=role.spot == "Active")
    if role.deed and role.deed.verb == "evolve":
        piece.named = next(iter(stage.cards.stages_under(subject.card)), None)
    else:
        piece.subject, piece.blank = subject, subject.blank or piece.blank
        piece.named = None if subject.blank else subject.card
    _dress(stage, piece, subject)


def _dress(stage: Stage, piece: Piece, told: Subject) -> None:
    piece.damage, piece.hp_left = told.damage or piece.damage, told.hp_left or piece.hp_left
    if told.falls and told.damage is None and told.hp_left is None:
        piece.hp_left = 10
    piece.conditions += told.conditions
    piece.is_new |= told.is_new
    if told.energy is not None:
        piece.energy, piece.is_energy_settled = [*piece.energy, *told.energy], True


def put(stage: Stage, subject: Subject, role: Role) -> None:
    table, card = stage.table, subject.card
    is_played = role.deed and role.deed.verb in ("play", "attach", "evolve")
    if subject not in stage.holders and role.spot in ("Active", "Bench") and card.kind != "Stadium":
        stage.holders[subject] = _holder(stage, subject, role)
        _dress(stage, stage.holders[subject], subject)
    if card.kind == "Stadium" and not is_played and not subject.is_taken and not subject.spot:
        if table.stadium:
            raise ImpossibleError
        table.stadium, table.stadium_owner = card, role.player
    elif is_played or role.spot in ("hand", "deck", "discard"):
        copies = 2 if stage.cards.script(card).has("played in pairs") else 1
        pile = table.pile(role.player, "hand" if is_played else role.spot)
        halves = (
            stage.cards.cards.printings(card)[:2] if stage.cards.script(card).has("comes in halves") else ()
        )
        pile += halves or [card] * copies
    elif card.kind == "Tool":
        stage.holders[subject].tools.append(card)
    elif card.category == "Energy":
        stage.holders[subject].energy.append(card)


def _holder(stage: Stage, subject: Subject, role: Role) -> Piece:
    if piece := stage.holders.get(subject.holder or subject.original or subject):
        return piece
    if role.spot == "Active":
        return stage.table.active(role.player)
    if not stage.table.bench(role.player):
        raise ImpossibleError
    return stage.table.bench(role.player)[0]


def take_out(stage: Stage, subject: Subject) -> None:
    piece, table = stage.holders.get(subject), stage.table
    if piece and piece.subject is subject:
        piece.named, piece.blank = None, _twin(piece.card, stage.cards.script(piece.card).hp)
        return
    role = stage.plan.roles[subject]
    if role.deed and role.deed.verb == "play" and subject.card in (hand := table.pile(role.player, "hand")):
        # The hand must be left as small as playing the card would leave it.
        hand.remove(subject.card)
        key = role.player, "hand"
        table.sizes[key] = max(0, table.sizes.get(key, USUAL_SIZES["hand"]) - 1)
        return
    for cards in (*((piece.energy, piece.tools) if piece else ()), *table.piles.values()):
        if subject.card in cards:
            # Where a card paid for something, a plain one takes its place.
            cards[cards.index(subject.card)] = _plain(subject.card)
            return
    if table.stadium == subject.card:
        table.stadium = None


def _plain(card: PokemonCard) -> PokemonCard:
    return Blank({"Energy": "Special Energy", "Pokémon": "Basic"}.get(card.category, card.kind)).card


def _twin(card: PokemonCard, hp: int) -> Blank:
    """The same figures, with no name and no text."""
    stats, (owner, mark, _) = card.stats, card.name.partition("'s ")
    return Blank(
        card.kind if card.kind in STAGES else "Basic",
        owner + mark.strip() if mark else "",
        card.types[0] if card.types else "Colorless",
        frozenset(card.tags).intersection(TAGS) - {"Tera"},
        hp,
        next((each.type for each in stats.weaknesses), ""),
        next((each.type for each in stats.resistances), ""),
        stats.retreat or 0,
    )
