"""An event's pages about decklists."""

from django.urls import path

from events.views import lists, sheets

urlpatterns = [
    path("players/<int:player_id>/list/", lists.player_list, name="player-list"),
    path("players/<int:player_id>/accept/", lists.accept_finding, name="accept-finding"),
    path("sheets/", sheets.deck_check_sheets, name="sheets"),
]
