"""Who chooses to start game 1 of a match in the top cut."""

from collections.abc import Iterable

from events.models import Event, Match, Round, TopCut


def choosers(event: Event, rounds: Iterable[Round]) -> dict[int, int]:
    """The higher seed's id, by the match's. In any other match a coin decides."""
    in_cut = [round_ for round_ in rounds if round_.is_cut]
    if not in_cut or not event.handbook.higher_seed_chooses_source:
        return {}
    brackets = TopCut.objects.filter(pod__event=event).values_list("seeds", flat=True)
    seed = {player: place for seeds in brackets for place, player in enumerate(seeds) if player}
    matches = Match.objects.filter(round__in=in_cut, first__in=seed, second__in=seed)
    return {
        match: min(players, key=seed.__getitem__)
        for match, *players in matches.values_list("id", "first", "second")
    }
