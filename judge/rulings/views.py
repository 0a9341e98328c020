"""The lookup: search, a rule's entries, a card's page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.vary import vary_on_headers

from cards.catalogue.games import GAME_NAMES
from cards.live import current_cards, printed_text
from cards.search import find_cards
from decklists.checker import Terms
from decklists.checker.games import DECK_RULES
from decklists.services import current_checker
from judge.rulings.library import citation, entries_citing
from judge.rulings.lookup import MAX_QUERY_LENGTH, entries_about, find

_MOST_CARDS = 6


@vary_on_headers("HX-Request")
def search(request: HttpRequest) -> HttpResponse:
    query, game = request.GET.get("q", "")[:MAX_QUERY_LENGTH].strip(), request.GET.get("game", "")
    sections = []
    for each in [game] if game in GAME_NAMES else GAME_NAMES if query else []:
        cards = current_cards(each)
        entries = find(each, query, cards).entries
        found = find_cards(cards, query, allow_typos=not entries)
        if entries or found:
            cut = None if "all-cards" in request.GET else _MOST_CARDS
            sections.append(
                {
                    "game": each,
                    "name": GAME_NAMES[each],
                    "entries": entries,
                    "cards": found[:cut],
                    "found": len(found),
                }
            )
    context = {
        "query": query,
        "game": game if game in GAME_NAMES else "",
        "games": GAME_NAMES,
        "sections": sections,
    }
    is_typing = request.headers.get("HX-Target") == "results"
    return render(request, "rulings/results.html" if is_typing else "rulings/search.html", context)


def source(request: HttpRequest, source_id: str) -> HttpResponse:
    entries = entries_citing(source_id)
    if not entries:
        raise Http404
    context = {"citation": citation(source_id), "entries": entries, "game": entries[0].game}
    return render(request, "rulings/source.html", context)


def card(request: HttpRequest, game: str, card_id: str) -> HttpResponse:
    if game not in GAME_NAMES or (shown := (cards := current_cards(game)).get(card_id)) is None:
        raise Http404
    today = timezone.localdate()
    context = {
        "game": game,
        "card": shown,
        "printings": cards.printings(shown),
        "printed": printed_text(game, cards, shown),
        "legality": [
            (each.name, current_checker(Terms(game, key, today)).card_problem(shown, True))
            for key, each in DECK_RULES[game].formats.items()
        ],
        "entries": entries_about(game, [shown]),
    }
    return render(request, "rulings/card.html", context)
