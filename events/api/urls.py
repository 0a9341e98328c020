from django.urls import URLPattern, URLResolver, include, path

from events.api import events, players, rounds

player_routes = [
    path("", players.player),
    path("drop/", players.drop),
    path("list/", players.decklist),
    path("list/accept/", players.accept_finding),
]
round_routes = [
    path("", rounds.one_round),
    path("pair/", rounds.pair),
    path("publish/", rounds.publish),
    path("start/", rounds.start),
    path("tables/<int:table>/result/", rounds.result),
]
event_routes: list[URLPattern | URLResolver] = [
    path("", events.event),
    path("standings/", events.standings),
    path("sheets/", events.deck_check_sheets),
    path("players/", players.roster),
    path("players/<int:player_id>/", include(player_routes)),
    path("rounds/", rounds.round_list),
    path("rounds/<int:number>/", include(round_routes)),
]

urlpatterns = [
    path("events/", events.event_list),
    path("events/<str:code>/", include(event_routes)),
]
