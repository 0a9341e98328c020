"""Blue structures, gear and events."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question
from judge.engine.palworld.abilities import Effect, Forbid
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import DISCARD_X, REST_THIS, assign, discarding
from judge.engine.palworld.vocabulary.flow import ASSIGNED_PAL, ITSELF, choose, every, in_order, up_to, when
from judge.engine.palworld.vocabulary.forms import (
    act,
    at_turn_end,
    boost,
    card,
    equip,
    event,
    on_deploy,
    once,
    one_of,
)
from judge.engine.palworld.vocabulary.keywords import VIGILANCE
from judge.engine.palworld.vocabulary.lasting import FREEZE, gains, gains_through_next_turn, pump
from judge.engine.palworld.vocabulary.matches import (
    BLUE,
    GEAR,
    PAL,
    STRUCTURE,
    THEIR_PAL,
    THEIRS,
    THIS,
    YOUR_PAL,
    YOURS,
    called,
    cost_exactly,
    cost_from,
    cost_up_to,
)
from judge.engine.palworld.vocabulary.measures import (
    DID,
    OWN_POWER,
    X,
    chosen_is,
    names_containing,
    number_of,
    you_have,
)
from judge.engine.palworld.vocabulary.piles import ANY_NUMBER, dig, discard, draw, fetch, turn_up_top
from judge.engine.palworld.vocabulary.targets import BOUNCE, DESTROY, REST, deal


def _declare_name(scene: Scene) -> None:
    game = scene.game
    prompt = say(
        "{card}: which card name does Player {player} declare?", card=scene.this, player=scene.player
    )
    name = game.run.ask(
        Question(
            scene.key("name"),
            prompt,
            "palworld:cr:5.19.1",
            entry="card",
            read_entry=lambda text: Option(text, game.rules.find_card(text).name),
        )
    )
    every(YOURS).perform(scene)
    for piece in scene.chosen:
        board = game.board.with_piece(piece._replace(added_names=(*piece.added_names, name)))
        game.run.change(
            board,
            say("{piece} is also named {name} for this turn.", piece=piece, name=name),
            "palworld:cr:2.1.5",
        )


def _note_cost(scene: Scene) -> None:
    scene.x = sum(pal.card.cost or 0 for pal in scene.chosen)


_ANTIQUES = names_containing("Antique", STRUCTURE)
_ROCKET = act([REST_THIS], every(THEIR_PAL), deal(OWN_POWER), ITSELF, DESTROY)

CARDS = (
    card("EBP01-039", "Antique Curtain", on_deploy(up_to(_ANTIQUES, THEIR_PAL), BOUNCE)),
    card(
        "EBP01-040",
        "Antique Dresser",
        once(
            [discarding(1)],
            Effect("your cards gain a name that you declare, for the turn", _declare_name),
        ),
        once([DISCARD_X], choose(X, YOUR_PAL), pump(1000, 1)),
    ),
    card("EBP01-041", "Hot Spring", once([assign()], up_to(2, PAL & cost_up_to(6)), REST, FREEZE)),
    card("EBP01-042", "Antique Mirror", on_deploy(draw(1))),
    card("EBP01-043", "Sphere Workbench", once([assign()], draw(2), discard())),
    card(
        "EBP01-044",
        "Pengullet Rocket Launcher",
        act(
            [REST_THIS],
            choose(1, PAL),
            when(chosen_is(PAL & called("Pengullet")), pump(500), gains(_ROCKET), otherwise=pump(200)),
        ),
    ),
    card("EBP01-045", "Grappling Gun", equip(gains(VIGILANCE))),
    card(
        "EBP01-046",
        "Victor's Strategy",
        one_of(dig(5, (1, None)), in_order(choose(1, PAL), BOUNCE), draw(number_of(STRUCTURE))),
    ),
    card("EBP01-047", "Pal Sphere", event(draw(3))),
    card("EBP01-048", "Aurora Guide", event(draw(1), fetch("hand", 1, None, "deck"), quick=True)),
    card(
        "EBP02-039",
        "Antique Cabinet",
        on_deploy(fetch("hand", _ANTIQUES, (PAL | STRUCTURE) & cost_up_to(6), "base, rested")),
    ),
    card(
        "EBP02-040",
        "Water Fountain",
        boost(YOUR_PAL & BLUE, 200),
        at_turn_end(when(you_have(PAL & BLUE, 3), draw(1))),
    ),
    card(
        "EBP02-041",
        "High Quality Hot Spring",
        once(
            [assign()],
            ASSIGNED_PAL,
            gains_through_next_turn(
                Forbid("the opponent's effects cannot choose it", "be chosen", THIS, THEIRS)
            ),
            gains_through_next_turn(Forbid("cannot be attacked", "be attacked", THIS)),
        ),
    ),
    card("EBP02-042", "Antique Partition", on_deploy(up_to(1, PAL & cost_up_to(3)), BOUNCE)),
    card(
        "EBP02-043",
        "Stun Baton",
        on_deploy(up_to(1, PAL), REST, FREEZE),
        equip(when(you_have(PAL & cost_from(5)), draw(1))),
    ),
    card(
        "EBP02-044",
        "Frostallion Saddle",
        Forbid(
            "opposing Pals cannot choose an own Frostallion",
            "be chosen",
            YOUR_PAL & called("Frostallion"),
            THEIR_PAL,
        ),
        equip(),
    ),
    card(
        "EBP02-045",
        "Sweepa Saddle",
        on_deploy(dig(5, (ANY_NUMBER, PAL & called("Swee")), revealed=True)),
        equip(),
    ),
    card(
        "EBP02-046",
        "Victor's Gambit",
        event(
            choose(1, YOUR_PAL),
            when(
                DID,
                Effect("its cost is X", _note_cost),
                fetch("hand", 1, PAL & cost_exactly(X), "base", optional=False),
            ),
        ),
    ),
    card("EBP02-047", "Love Overload", event(dig(3, (1, PAL), (1, STRUCTURE), rest="bottom"))),
    card("EBP02-048", "Iceberg", event(draw(1), up_to(1, PAL), REST, quick=True)),
    card("ETD01-019", "Antique Wooden Chair", on_deploy(up_to(1, PAL), pump(1000))),
    card(
        "ETD01-020",
        "Primitive Workbench",
        once([assign()], turn_up_top((STRUCTURE | GEAR) & cost_up_to(6), fitting="deploy", otherwise="hand")),
    ),
    card("ETD01-021", "Single-Shot Sphere Launcher", on_deploy(draw(1)), equip()),
    card("ETD01-022", "Crystal Breath", event(choose(1, PAL), pump(strike=-3), FREEZE, quick=True)),
)
