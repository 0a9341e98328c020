"""Who chooses to start game 1 of a match in the top cut."""

from collections.abc import Iterable

from events.models import Event, Match, Round, TopCut


def choosers(event: Event, rounds: Iterable[Round]) -> set[tuple[int, int]]:
    """The higher seed of each match, as the ids of the round and the player. Elsewhere a coin decides."""
    in_cut = [round_ for round_ in rounds if round_.is_cut]
    if not in_cut or not event.handbook.higher_seed_chooses_source:
        return set()
    brackets = TopCut.objects.filter(pod__event=event).values_list("seeds", flat=True)
    seed = {player: place for seeds in brackets for place, player in enumerate(seeds) if player}
    matches = Match.objects.filter(round__in=in_cut, first__in=seed, second__in=seed)
    return {
        (round_id, min(players, key=seed.__getitem__))
        for round_id, *players in matches.values_list("round", "first", "second")
    }
