"""The lookup: search, a rule's page, a card's page."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.vary import vary_on_headers

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.index import CardIndex
from cards.live import current_cards, printed_text
from cards.search import find_cards
from decklists.checker import Terms
from decklists.checker.games import DECK_RULES
from decklists.services import current_checker
from judge.ask.presenting import Shown, answers_to, games_meant
from judge.engine.games import rules_for, why_no_engine
from judge.rulings import event_rulings
from judge.rulings.library import Entry, citation, entries_citing
from judge.rulings.lookup import Found, entries_about, find, number_note, tidy_query
from judge.rulings.models import OfficialSection
from judge.rulings.official.finding import OfficialText, official_text, sections_of

_MOST_CARDS = 4
_LEADING_ENTRIES = 3


@cache_control(private=True)
@vary_on_headers("HX-Request")
def search(request: HttpRequest) -> HttpResponse:
    query = tidy_query(request.GET.get("q", ""))
    game = request.GET["game"] if request.GET.get("game") in GAME_NAMES else ""
    games = [game] if game else list(GAME_NAMES)
    answers = answers_to(request.GET, games, timezone.localdate())
    games = [shown.game for shown in answers if shown.answer.dispute] or games  # the cards say which
    found = (_section(request, each, query, answers) for each in games if query)
    meant = [shown.game for shown in answers if shown.answer.kind != "none"] or games_meant(games, query)
    sections = sorted(filter(None, found), key=lambda each: (each["game"] not in meant, -each["closeness"]))
    context = {
        "query": request.GET.get("q", "").strip(),
        "answers": answers,
        "game": game,
        "games": GAME_NAMES,
        "sections": sections,
    }
    is_typing = request.headers.get("HX-Target") == "results"
    return render(request, "rulings/results.html" if is_typing else "rulings/search.html", context)


def _section(request: HttpRequest, game: str, query: str, answers: list[Shown]) -> dict[str, Any] | None:
    cards, official = current_cards(game), official_text(game)
    found = find(game, query, cards, loosely="nearest" in request.GET)
    related = [entry for entry in found.entries if not any(shown.covers(entry) for shown in answers)]
    tiles, entries = _cards_to_show(query, found, cards), _worded(related, official)
    own = event_rulings.matching(list(event_rulings.rulings_for(request.user, game)), game, found, cards)
    uncited = official.uncited(found)
    if not (tiles or entries or own or uncited):
        return None
    return {
        "game": game,
        "name": GAME_NAMES[game],
        "closeness": found.closeness,
        "number_note": number_note(game, query),
        "own": own,
        "cards": tiles if "all-cards" in request.GET else tiles[:_MOST_CARDS],
        "card_count": len(tiles),
        "cards_lead": found.mentions.is_all or not found.mentions.cards,
        "leading": entries[:_LEADING_ENTRIES],
        "uncited": [[section] for section in uncited],
        "others": entries[_LEADING_ENTRIES:],
    }


def _cards_to_show(query: str, found: Found, cards: CardIndex[Card]) -> list[Card]:
    """Each card that is named gets a tile before any gets a second."""
    named = found.mentions.cards
    by_letters = find_cards(cards, query, allow_typos=not (found.entries or named))
    if found.entries and not named:
        # "retreat" is a question about the rules before it is part of a card's name.
        by_letters = [card for card in by_letters if card.name.casefold().startswith(query.casefold())]
    in_turn = [
        meant[at] for at in range(max(map(len, named), default=0)) for meant in named if at < len(meant)
    ]
    return list(dict.fromkeys([*by_letters, *in_turn]))


def _worded(
    entries: Iterable[Entry], official: OfficialText
) -> list[tuple[Entry, Sequence[OfficialSection]]]:
    return [(entry, [official.sections[at] for at in official.wording(entry)]) for entry in entries]


def source(request: HttpRequest, source_id: str) -> HttpResponse:
    cited = citation(source_id)
    entries, sections = entries_citing(source_id), sections_of(source_id) if cited else []
    if not (entries or sections):
        raise Http404
    context = {
        "citation": cited,
        "sections": sections,
        "entries": [(entry, ()) for entry in entries],
        "game": source_id.partition(":")[0],
    }
    return render(request, "rulings/source.html", context)


@cache_control(private=True)
def card(request: HttpRequest, game: str, card_id: str) -> HttpResponse:
    if game not in GAME_NAMES or (shown := (cards := current_cards(game)).get(card_id)) is None:
        raise Http404
    today, official, entries = timezone.localdate(), official_text(game), entries_about(game, [shown])
    cited = {source for entry in entries for source in entry.sources}
    context = {
        "game": game,
        "card": shown,
        "printings": cards.printings(shown),
        "printed": printed_text(game, cards, shown),
        "legality": [
            (each.name, current_checker(Terms(game, key, today)).card_problem(shown, True))
            for key, each in DECK_RULES[game].formats.items()
        ],
        **_in_the_replay(game, cards, shown),
        "own": event_rulings.about(event_rulings.rulings_for(request.user, game), [shown]),
        "entries": _worded(entries, official),
        "uncited": [[section] for section in official.naming(shown.name) if section.source not in cited],
    }
    return render(request, "rulings/card.html", context)


def _in_the_replay(game: str, cards: CardIndex[Card], shown: Card) -> dict[str, Any]:
    if reason := why_no_engine(game):
        return {"no_engine": reason}
    rules = rules_for(game, cards)
    status, missing = rules.coverage(shown)
    return {"engine_status": status, "engine_lacks": missing, "engine_reading": rules.describe(shown)}
