"""Clauses about an attack's damage, and about using another attack."""

from judge.engine.pokemon.vocabulary import attacks as x
from judge.engine.pokemon.vocabulary.filters import Kind
from judge.engine.pokemon.vocabulary.flow import Repeat
from judge.engine.pokemon.vocabulary.groups import THIS, Pick
from judge.engine.pokemon.vocabulary.history import Earlier, Tally
from judge.engine.pokemon.vocabulary.places import OnShow, Those
from judge.engine.pokemon.vocabulary.reactions import Cancel, FallsTo, Prizes, Soften, Survive
from judge.engine.pokemon.wording.counting import times
from judge.engine.pokemon.wording.kinds import POKEMON
from judge.engine.pokemon.wording.parser import clause, constant

constant("DOES", "(this attack [also] does|have this attack do|do)", True)
clause(
    "EFFECT",
    "<DOES> <N> <SIGN> damage [<FOR_EACH>]",
    lambda _, size, sign, per: x.Bonus(times(sign * size, per)),
)
clause("EFFECT", "<DOES> <N> damage <FOR_EACH>", lambda _, size, per: x.Base(times(size, per)))
clause(
    "EFFECT",
    "<DOES> <N> damage to <GROUP> [<FOR_EACH>]",
    lambda _, size, group, per: x.Hit(group, times(size, per)),
)
clause("EFFECT", "this attack 's base damage is <N>", x.Base)
constant("EFFECT", "this attack does nothing", x.Fails())
clause(
    "EFFECT",
    "[have] this Pokémon [also] do~ <N> damage to itself [<FOR_EACH>]",
    lambda size, per: x.Recoil(times(size, per)),
)
constant(
    "CLAUSES",
    "#AS_MUCH_AS_TAKEN",
    x.Bonus(Tally(Earlier("was damaged", "opposing last turn", THIS))),
)
clause(
    "EFFECT",
    "choose 1 of <MANY> <N> times . #REPEAT_PICKS_ALLOWED do <N> damage to it",
    lambda many, count, size: Repeat(count, x.Hit(Pick(many), size)),
)

clause("SKIPPED", "{Weakness|Resistance}", lambda word: (word.title(),))
constant("SKIPPED", "any effects on your opponent 's Active Pokémon", ("effects on the Active",))
constant("SKIPPED", "any effects on (that|those) Pokémon", ("effects",))
clause("ALL_SKIPPED", "<SKIPPED> [[or] [by] <ALL_SKIPPED>]", lambda one, rest: one + (rest or ()))
clause("EFFECT", "this [attack 's] damage isn't affected by <ALL_SKIPPED>", x.Ignoring)

constant("AS_THIS_ATTACK", "and use it as this attack", True)
clause(
    "EFFECT",
    "choose 1 of <MANY> 's attacks [<AS_THIS_ATTACK>]",
    lambda many, used: (x.Copy if used else x.ChooseAttack)(many),
)
clause("EFFECT", "choose an attack from <GROUP> <AS_THIS_ATTACK>", lambda group, _: x.Copy(group))
clause(
    "EFFECT",
    "choose an attack from a Pokémon $SHOWN <AS_THIS_ATTACK>",
    lambda _: x.Copy(OnShow(), POKEMON),
)
clause("EFFECT", "choose 1 of its attacks <AS_THIS_ATTACK>", lambda _: x.Copy(Those(), POKEMON))
clause(
    "EFFECT",
    "use the effect of {that card|a Supporter card $SHOWN} as the effect of $ATTACK",
    lambda which: x.CopySupporter(Those() if which == "that card" else OnShow(), Kind("Supporter")),
)

clause(
    "EFFECT",
    "[that player|your opponent] take~ <N> <SIGN> Prize card~",
    lambda count, sign: Prizes(sign * count),
)
constant("EFFECT", "your opponent can't take any Prize cards for it", Cancel("Prize"))
constant("EFFECT", "that attack doesn't happen", Cancel("attack"))
constant("EFFECT", "discards that Trainer card instead of using it", Cancel("Trainer"))
constant("EFFECT", "#RETREAT_FAILS", Cancel("retreat"))
constant("EFFECT", "prevent that damage", Soften())
clause("EFFECT", "it takes <N> less damage <AFTER_WEAKNESS>", lambda size, _: Soften(size))
clause("EFFECT", "<ONE> is not Knocked Out and its remaining HP becomes <N>", lambda _, hp: Survive(hp))
constant(
    "EFFECT",
    "#FALLS_TO_THE_HAND",
    FallsTo("hand"),
)
