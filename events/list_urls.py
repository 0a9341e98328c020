"""An event's pages about decklists."""

from django.urls import path

from events.views import lists, open_lists, sheets

urlpatterns = [
    path("players/<int:player_id>/list/", lists.player_list, name="player-list"),
    path("players/<int:player_id>/accept/", lists.accept_finding, name="accept-finding"),
    path("lists/", open_lists.index, name="open-lists"),
    path("lists/all.csv", open_lists.as_csv, name="lists-csv"),
    path("lists/<int:player_id>/", open_lists.one_list, name="open-list"),
    path("lists/<int:player_id>.txt", open_lists.as_text, name="list-text"),
    path("missing-card/", lists.add_card, name="add-card"),
    path("sheets/", sheets.deck_check_sheets, name="sheets"),
]
