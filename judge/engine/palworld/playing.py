"""Playing a card or an activated ability: modes, then the cost in full, then the effect (10.6.2)."""

from collections.abc import Sequence
from functools import partial

from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, only_legal
from judge.engine.kernel.sayings import not_in_hand
from judge.engine.kernel.steps import Breach, Player
from judge.engine.palworld import layers, moves, supplies, zones
from judge.engine.palworld.abilities import Act, Cost, Discount, Effect, PlayDiscount
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Scene

SOULS_TO_DRAW = 3


def play_card(game: Game, card: Piece, discount: int = 0) -> None:
    """`card` is in the hand, or wherever an effect lets it be played from."""
    player, name = card.player, card.card.name
    if card.card.is_soul:
        game.run.breach(say("A soul is never in the hand, and is not played."), "palworld:cr:4.8.1")
        return
    if card.zone == "hand" and not game.board.side(player).hand.may_hold(card.card):
        game.run.breach(not_in_hand(name, player), "palworld:cr:8.2.1")
    played = card._replace(zone="resolution")
    board = moves.taken_out(game.board, card)
    seen = say("Both players saw {name}, played by Player {player}.", name=name, player=player)
    board = board._replace(resolving=(*board.resolving, played))
    game.run.change(
        board,
        say("Player {player} plays {name}.", player=player, name=name),
        "palworld:cr:10.6.2.1.1",
        seen=seen,
    )
    scene = Scene(game, played)
    text = next(
        (each for each in game.printed(card.card) if isinstance(each, Act) and each.zone == "resolution"),
        None,
    )
    effect = _choose_mode(scene, text) if text else None
    _pay_for_card(scene, card, discount)
    if card.card.kind != "Event":
        moves.deploy(game, [played], "palworld:cr:10.6.2.4.1")
    else:
        if text and effect:
            game.applied(played, text)
            effect.perform(scene)
        moves.resolve_by_hand_if_unmodelled(game, played)
        if played in game.board.resolving:
            board = moves.taken_out(game.board, played).adding(player, "graveyard", card.card)
            game.run.change(
                board,
                say("{name} has resolved, and goes to the graveyard.", name=name),
                "palworld:cr:10.6.2.4.2",
            )
    game.run.board = game.board.with_side(player, game.board.side(player)._replace(has_played=True))


def _pay_for_card(scene: Scene, card: Piece, discount: int) -> None:
    game = scene.game
    souls = card.card.cost or 0
    for souls, origin in list(layers.cost_changes(game, card, playing=True)):
        game.run.note(
            say(
                "The cost of {card} falls to {souls}, because of {origin}.",
                card=card,
                souls=souls,
                origin=origin,
            ),
            "palworld:cr:10.6.2.3",
        )
    for ability in game.printed(card.card):
        if isinstance(ability, PlayDiscount):
            game.applied(card, ability)
            discount += ability.offer(scene)
    if discount:
        souls = max(souls - discount, min(souls, 1))
        game.run.note(
            say("The cost of {card} falls to {souls}.", card=card, souls=souls), "palworld:cr:10.6.2.3"
        )
    kept = tuple(
        (maker, lasting)
        for maker, lasting in game.board.player_effects
        if not (isinstance(lasting.ability, Discount) and lasting.ability.who.test(Scene(game, maker), card))
    )
    if len(kept) < len(game.board.player_effects):
        game.run.board = game.board._replace(player_effects=kept)
    game.run.require(supplies.lacks_souls(game, card.player, souls))
    game.run.checked()
    supplies.pay_souls(game, card.player, souls)


def acts_of(game: Game, piece: Piece) -> list[Act]:
    return [
        act for act, holder, _ in layers.in_force(game, Act) if holder.id == piece.id and act.zone == "base"
    ]


def activate(game: Game, piece: Piece) -> None:
    acts = acts_of(game, piece)
    if not acts and game.rules.coverage(piece.card).status != "full":
        moves.resolve_by_hand_if_unmodelled(game, piece)
    elif not acts and any(isinstance(ability, Act) for ability in game.printed(piece.card)):
        game.run.breach(
            say("{piece} is in the base, and Interrupt works only from the hand.", piece=piece),
            "palworld:qa:51",
        )
    elif not acts:
        game.run.breach(say("{piece} has no activated ability.", piece=piece), "palworld:cr:8.3.1")
    else:
        scene = Scene(game, piece)
        options = [Option(str(number), (number, act), act.name) for number, act in enumerate(acts, start=1)]
        prompt = say("Which ability of {piece} is used?", piece=piece)
        question = Question(scene.key("ability"), prompt, "palworld:cr:8.3.1", options)
        number, act = game.run.ask(question) if len(acts) > 1 else options[0].meaning
        if act.once_per_turn:
            _use_once(scene, number)
        play_ability(scene, act)


def _use_once(scene: Scene, number: int) -> None:
    game, piece = scene.game, scene.this
    fact, prompt = (
        f"{piece.id} used {number}",
        say("Has this ability of {piece} already been used this turn?", piece=piece),
    )
    if game.happened(fact, scene.key("already used"), prompt, "palworld:cr:10.7.2", piece):
        game.run.breach(
            say("This ability of {piece} works once a turn, and has been used.", piece=piece),
            "palworld:cr:10.7.2",
        )
    game.remember(fact)


def play_ability(scene: Scene, act: Act) -> None:
    game = scene.game
    source = "palworld:cr:12.8.2" if act.zone == "hand" else "palworld:cr:10.6.2.1.2"
    game.run.note(
        say("Player {player} uses {card}: {act}.", player=scene.player, card=scene.this, act=act.name), source
    )
    effect = _choose_mode(scene, act)
    costs = _choose_way_to_pay(scene, act)
    game.run.require(_lacking(scene.this, costs, game))
    if not any(cost.needs_unseen_cards for cost in costs):
        game.run.checked()
    for cost in costs:
        cost.pay(scene)
    game.run.checked()
    game.applied(scene.this, act)
    effect.perform(scene)


def _lacking(this: Piece, costs: Sequence[Cost], game: Game) -> Breach | None:
    return next(filter(None, (cost.lacking(Scene(game, this)) for cost in costs)), None)


def _choose_way_to_pay(scene: Scene, act: Act) -> Sequence[Cost]:
    if len(act.ways_to_pay) == 1:
        return act.ways_to_pay[0]
    options = [
        Option(str(number), costs, ", ".join(cost.text for cost in costs).capitalize())
        for number, costs in enumerate(act.ways_to_pay, start=1)
    ]
    lacks = [scene.game.if_known(partial(_lacking, scene.this, option.meaning)) for option in options]
    payable = [option for option, lack in zip(options, lacks, strict=True) if not isinstance(lack, Breach)]
    presumed = (payable or options)[0] if len(payable) <= 1 else None
    prompt = say("How does Player {player} pay for {card}?", player=scene.player, card=scene.this)
    question = Question(scene.key("payment"), prompt, "palworld:cr:10.6.2.3.1", options, presumed=presumed)
    return scene.game.run.ask(question)


def _choose_mode(scene: Scene, act: Act) -> Effect:
    if len(act.modes) == 1:
        return act.modes[0]
    game = scene.game
    options = [
        Option(
            str(number), number, mode.text, barred=_mode_spent(scene, number) if act.each_mode_once else None
        )
        for number, mode in enumerate(act.modes, start=1)
    ]
    if all(option.barred for option in options):
        game.run.breach(
            say("Every option of {card} has been chosen this turn.", card=scene.this),
            "palworld:cr:10.6.2.2.1",
        )
    prompt = say("Which option of {card} does Player {player} choose?", card=scene.this, player=scene.player)
    question = Question(
        scene.key("mode"), prompt, "palworld:cr:10.6.2.2.1", options, presumed=only_legal(options)
    )
    number = game.run.ask(question)
    if act.each_mode_once:
        game.remember(f"{scene.this.id} mode {number}")
    game.run.note(
        say("Player {player} chooses: {option}.", player=scene.player, option=act.modes[number - 1].text),
        "palworld:cr:10.6.2.2.1",
    )
    return act.modes[number - 1]


def _mode_spent(scene: Scene, number: int) -> Breach | None:
    fact, key = f"{scene.this.id} mode {number}", scene.key(f"already chose {number}")
    prompt = say(
        "Has option {number} of {card} already been chosen this turn?", number=number, card=scene.this
    )
    if scene.game.happened(fact, key, prompt, "palworld:cr:10.6.2.2.1", scene.this):
        return Breach(
            say("Option {number} of {card} has been chosen this turn.", number=number, card=scene.this),
            "palworld:cr:1.3.3",
        )
    return None


def draw_with_souls(game: Game, player: Player) -> None:
    fact, prompt = (
        f"{player} already drew",
        say("Has Player {player} already paid souls to draw this turn?", player=player),
    )
    if game.happened(fact, fact, prompt, "palworld:cr:8.5.2"):
        game.run.breach(say("Souls can be paid to draw only once a turn."), "palworld:cr:8.5.2")
    game.run.require(supplies.lacks_souls(game, player, SOULS_TO_DRAW))
    game.run.checked()
    game.remember(fact)
    supplies.pay_souls(game, player, SOULS_TO_DRAW)
    zones.draw(game, player, 1, "palworld:cr:8.5.1")
