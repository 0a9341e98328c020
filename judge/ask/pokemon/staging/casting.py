"""Where each card of a question may be, and what it may do, where the question does not say."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.deeds import Deed, deeds_of, standing_parts, terms_of
from judge.ask.pokemon.story import Spot, Story, Subject
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.attacks import Copy
from judge.engine.pokemon.vocabulary.flow import costs_of
from judge.engine.pokemon.vocabulary.forms import OnlyIf, effect_of
from judge.engine.pokemon.vocabulary.groups import THIS, Pick
from judge.engine.pokemon.vocabulary.history import Earlier
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.places import AttachedTo, Unseen, Zone
from judge.engine.pokemon.vocabulary.taking import Take

_MOST_PLANS = 32
_HELPS_ITS_OWNER_ACT = (t.Deals, t.CostChange, t.RetreatChange, t.FreeRetreat, t.BasicEnergyProvides, t.May)


class Role(NamedTuple):
    player: Player
    spot: Spot
    """Of the card itself, or of the Pokémon that it is put on."""
    deed: Deed | None = None

    @property
    def key(self) -> str:
        deed = self.deed
        return "-".join(
            [self.player, self.spot, *([deed.verb, deed.part.name if deed.part else ""] if deed else [])]
        )


class Plan(NamedTuple):
    actor: Subject
    roles: Mapping[Subject, Role]
    aim: Spot = "Active"
    """Where a choice falls, if no card of the question draws it."""

    @property
    def player(self) -> Player:
        return self.roles[self.actor].player

    @property
    def deed(self) -> Deed:
        deed = self.roles[self.actor].deed
        assert deed
        return deed


def plans(
    cards: Pool, story: Story, actor: Subject, deed: Deed, assuming: Mapping[str, str]
) -> Iterator[Plan]:
    """The likeliest first."""
    others = [each for each in story.subjects if each is not actor and each.original not in story.subjects]
    for role in _as_assumed(story, actor, actor_roles(story, actor, deed), assuming):
        choices = [_as_assumed(story, each, roles(cards, each, actor, role), assuming) for each in others]
        draws_the_aim = any(each.is_pokemon or each.is_attached for each in others)
        aims: tuple[Spot, ...] = ("Active", "Bench") if deed.has(Pick) else ("Active",)
        ranked = sorted(product(*map(enumerate, choices)), key=lambda picks: sum(rank for rank, _ in picks))
        for picks in islice(ranked, _MOST_PLANS):
            cast = {actor: role, **{each: pick for each, (_, pick) in zip(others, picks, strict=True)}}
            cast |= {each: _copy_role(each, cast) for each in story.subjects if each not in cast}
            is_aim_free = not draws_the_aim or any(
                standing_parts(cards, each) for each in others if each.is_pokemon
            )
            yield from (Plan(actor, cast, aim) for aim in aims[: 2 if is_aim_free else 1])


def place_key(story: Story, subject: Subject) -> str:
    return f"place{story.subjects.index(subject)}" if subject in story.subjects else ""


def _as_assumed(
    story: Story, subject: Subject, choices: list[Role], assuming: Mapping[str, str]
) -> list[Role]:
    return [role for role in choices if role.key == assuming.get(place_key(story, subject))] or choices


def _copy_role(copy: Subject, cast: Mapping[Subject, Role]) -> Role:
    assert copy.original
    role = cast[copy.original]
    return role._replace(spot="Bench") if copy.is_pokemon and role.spot == "Active" else role


def actor_roles(story: Story, actor: Subject, deed: Deed) -> list[Role]:
    players: Sequence[Player] = ("A",)
    if sided := next((each for each in story.subjects if each.player and each is not actor), None):
        assert sided.player
        is_own = sided.player == "A" and deed.verb != "attack" and not (sided.is_target or sided.is_in_use)
        players = ("A", "B") if is_own else (opponent(sided.player), sided.player)
    if actor.holder and actor.holder.player:
        players = (actor.holder.player,)
    return [
        Role(player, spot, deed)
        for player in ([actor.player] if actor.player else players)
        for spot in _spots(actor, deed)
    ]


def _spots(subject: Subject, deed: Deed) -> Sequence[Spot]:
    told = subject.spot or (subject.holder and subject.holder.spot)
    if deed.verb in ("attack", "retreat"):
        return ("Active",)
    if deed.verb in ("play", "stadium") or (deed.part and deed.part.has("is used from the hand")):
        return ("hand",)
    if told in ("Active", "Bench"):
        return (told,)
    return ("Bench", "Active") if deed.verb == "ability" and not subject.conditions else ("Active",)


def roles(cards: Pool, subject: Subject, actor: Subject, acting: Role) -> list[Role]:
    main, own, other = acting.deed, acting.player, opponent(acting.player)
    assert main
    if subject.is_taken and (zone := _zone_taken_from(main, subject)):
        whose, spot = zone
        return [Role(subject.player or (other if whose == "opponent" else own), spot)]
    if subject.spot in ("hand", "deck", "discard"):
        return [Role(subject.player or own, subject.spot)]
    if actor.holder is subject or subject.holder is actor:
        return [Role(own, acting.spot if acting.spot != "hand" else "Active")]
    helps = helps_its_owner_act(cards, subject)
    is_played = subject.card.kind in ("Item", "Supporter") and not subject.is_pokemon
    is_for_a_condition = main.has(OnlyIf) and subject.is_pokemon and not subject.is_target
    is_own = helps or is_played or subject.is_taken or is_for_a_condition
    players: Sequence[Player] = (own, other) if is_own else (other, own)
    told = subject.player or (subject.holder and subject.holder.player)
    players = (told,) if told else players
    placed = [] if is_played else _placed(cards, subject, players)
    deeds = _earlier_deeds(cards, subject, main, must_act=is_played)
    acted = [
        Role(player, spot, deed) for deed in deeds for player in players for spot in _spots(subject, deed)[:1]
    ]
    if subject.is_copied:
        return placed
    has_acted = subject.verb or (subject.part and not main.has(Copy))
    return (acted if has_acted and acted else [*placed, *acted]) or [Role(own, "hand")]


def helps_its_owner_act(cards: Pool, subject: Subject) -> bool:
    return any(Deed("play", part).has(*_HELPS_ITS_OWNER_ACT) for part in standing_parts(cards, subject))


def _placed(cards: Pool, subject: Subject, players: Sequence[Player]) -> list[Role]:
    if subject.card.kind == "Stadium" or subject.holder:
        return [Role(players[0], "Active")]
    spots: Sequence[Spot] = (
        [subject.spot] if subject.spot else ("Active",) if subject.conditions else ("Active", "Bench")
    )
    terms = [term for part in standing_parts(cards, subject) for term in terms_of(part)]
    if subject.is_pokemon and terms and THIS not in terms and not subject.is_target:
        spots = spots[::-1]
    return [Role(player, spot) for player in players for spot in spots]


def _earlier_deeds(cards: Pool, subject: Subject, main: Deed, *, must_act: bool) -> list[Deed]:
    """Unless the question says that it was used, only what could bear on a later action."""
    if subject.blank and not (subject.verb or must_act):
        return []
    deeds = deeds_of(cards, subject, subject.verb)
    if subject.verb or subject.part or must_act:
        return sorted(deeds, key=lambda deed: not deed.has(Lasting))
    return [deed for deed in deeds if deed.has(Lasting) or (main.has(Earlier) and deed.verb == "ability")]


def _zone_taken_from(main: Deed, subject: Subject) -> tuple[str, Spot] | None:
    terms = terms_of(main.part) if main.part else ()
    paid = [cost.effect for cost in costs_of(effect_of(main.part))] if main.part else []
    takes = sorted((term for term in terms if isinstance(term, Take)), key=lambda take: take in paid)
    for take in takes:
        if isinstance(take.place, AttachedTo) and subject.is_attached and not subject.spot:
            return None
        if isinstance(take.place, Zone | Unseen):
            zone = take.place.zone if isinstance(take.place, Zone) else "deck"
            spot: Spot = "hand" if zone == "hand" else "discard" if zone == "discard" else "deck"
            if subject.spot in (None, spot):
                return take.place.whose, spot
    return None
