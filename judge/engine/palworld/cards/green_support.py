"""Green structures, gear and events."""

from foundation.languages.marking import say, say_n
from judge.engine.palworld import zones
from judge.engine.palworld.abilities import TAUNT, Effect
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import assign, consume, consume_x, souls
from judge.engine.palworld.vocabulary.flow import ASSIGNED_PAL, ITSELF, choose, every, in_order, up_to, when
from judge.engine.palworld.vocabulary.forms import card, equip, event, on_arrival, on_victory, once, one_of
from judge.engine.palworld.vocabulary.gains import GAIN_LIFE, add_souls, get, get_either, stand_souls
from judge.engine.palworld.vocabulary.lasting import gains, gains_through_next_turn, pump
from judge.engine.palworld.vocabulary.matches import GEAR, PAL, STRUCTURE, YOUR_PAL, called, cost_up_to
from judge.engine.palworld.vocabulary.measures import DID_NOT, X, chosen_is, souls_from, times
from judge.engine.palworld.vocabulary.piles import dig, draw, fetch, turn_up_top
from judge.engine.palworld.vocabulary.targets import DESTROY, STAND


def _store_top_card(scene: Scene) -> None:
    game, player = scene.game, scene.player
    if zones.count_out(game, player, 1):
        top, chest = game.board.side(player).deck.cards[0], game.current(scene.this)
        board = game.board.removing(player, "deck", top).with_piece(
            chest._replace(underneath=(*chest.underneath, top))
        )
        seen = say("Player {player} may have seen the card put under {chest}.", player=player, chest=chest)
        game.run.change(
            board,
            say("The top card of the deck goes face down under {chest}.", chest=chest),
            "palworld:cr:5.22.1.1",
            seen=seen,
        )


def _empty_chest(scene: Scene) -> None:
    game, chest = scene.game, scene.game.current(scene.this)
    board = game.board.with_piece(chest._replace(underneath=()))
    for stored in chest.underneath:
        board = board.adding(scene.player, "hand", stored)
    cards = say_n("{count} card", "{count} cards", len(chest.underneath))
    text = say(
        "Player {player} takes {cards} from under {chest} into the hand.",
        player=scene.player,
        cards=cards,
        chest=chest,
    )
    game.run.change(board, text, "palworld:cr:5.4.1")


CARDS = (
    card(
        "EBP01-063",
        "Breeding Farm",
        once(
            [consume(2, "Ingredient")],
            turn_up_top(PAL & cost_up_to(8), fitting="hand", otherwise="graveyard"),
        ),
        once(
            [consume(2, "Ingredient"), assign(2)],
            fetch("hand", 1, PAL & cost_up_to(8), "base", optional=False),
        ),
    ),
    card(
        "EBP01-064",
        "Cola Vending Machine",
        once([consume_x("Ingredient"), assign()], stand_souls(1), stand_souls(times(3, X))),
    ),
    card(
        "EBP01-065",
        "Feed Box",
        once(
            [consume(1, "Ingredient")],
            when(souls_from(10), add_souls(1), stand_souls(2), otherwise=add_souls(1)),
        ),
    ),
    card("EBP01-066", "Ranch", once([assign()], get_either(3), draw(1))),
    card("EBP01-067", "No Pals Beyond Sign", once([assign()], ASSIGNED_PAL, gains_through_next_turn(TAUNT))),
    card("EBP01-068", "Digtoise's Headband", equip(when(chosen_is(PAL & called("Digtoise")), get_either(2)))),
    card("EBP01-069", "Farming Hat", equip(get(1, "Ingredient"))),
    card(
        "EBP01-070",
        "Lily's Strategy",
        one_of(
            in_order(every(YOUR_PAL), pump(1000)),
            in_order(choose(1, STRUCTURE | GEAR), DESTROY),
            add_souls(1),
        ),
    ),
    card("EBP01-071", "Found an Egg!", event(dig(5, (1, PAL)), when(DID_NOT, get(3, "Ingredient")))),
    card("EBP01-072", "Blessing of the Flower Spirit", event(GAIN_LIFE, draw(1))),
    card(
        "EBP02-063",
        "Beware of Mammorest Sign",
        once([consume(3, "Ingredient")], fetch("hand", 1, PAL & called("Mammorest"), "base", optional=False)),
    ),
    card(
        "EBP02-064",
        "Mill",
        once([consume(1, "Ingredient"), assign()], get(3, "Ingredient"), GAIN_LIFE, draw(1)),
    ),
    card(
        "EBP02-065",
        "Electric Kitchen",
        once([consume(3, "Ingredient"), assign(3)], get(5, "Ingredient"), every(YOUR_PAL), STAND, pump(1000)),
    ),
    card("EBP02-066", "Pioneer Ranch", once([assign()], draw(1), stand_souls(1))),
    card(
        "EBP02-067",
        "Wooden Chest",
        once([], Effect("store your top card face down under this card", _store_top_card)),
        once([souls(2), assign()], Effect("take the cards stored under it into your hand", _empty_chest)),
    ),
    card(
        "EBP02-068",
        "Lifmunk's Submachine Gun",
        on_arrival(YOUR_PAL & called("Lifmunk"), up_to(2, PAL), pump(300)),
        equip(),
    ),
    card("EBP02-069", "Refined Metal Axe", equip(gains(on_victory(stand_souls(2))))),
    card("EBP02-070", "Old Bow", equip(when(souls_from(10), ITSELF, DESTROY), power=300)),
    card(
        "EBP02-071",
        "Lily's Gambit",
        event(
            when(
                souls_from(10),
                add_souls(10, rested=False),
                stand_souls(10),
                otherwise=add_souls(10, rested=False),
            )
        ),
    ),
    card("EBP02-072", "Seed Machine Gun", event(choose(1, PAL), pump(300), quick=True)),
    card("ETD02-008", "Berry Plantation", once([assign()], get(3, "Ingredient"), draw(1))),
    card(
        "ETD02-009",
        "Campfire",
        once([consume(2, "Ingredient"), assign()], GAIN_LIFE, every(YOUR_PAL), pump(1000)),
    ),
    card("ETD02-010", "Refined Metal Spear", equip(power=900)),
    card("ETD02-011", "Stone Blast", event(choose(1, PAL), pump(500), quick=True)),
)
