"""What players and spectators open, and paper."""

from django.urls import URLPattern, URLResolver, include, path

from events.views import (
    open_lists,
    own_page,
    paper,
    public,
    sheets,
    standings,
)

event_pages: list[URLPattern | URLResolver] = [
    path("pairings/", public.pairings, name="pairings"),
    path("projector/", public.projector, name="projector"),
    path("standings/", standings.standings, name="standings"),
    path("standings/<int:player_id>/", standings.place, name="place"),
    path("bracket/", standings.bracket, name="bracket"),
    path("print/", paper.print_page, name="print"),
    path("exports/<slug:kind>.csv", paper.export, name="export"),
    path("lists/", open_lists.index, name="open-lists"),
    path("lists/all.csv", open_lists.as_csv, name="lists-csv"),
    path("lists/<int:player_id>/", open_lists.one_list, name="open-list"),
    path("lists/<int:player_id>.txt", open_lists.as_text, name="list-text"),
    path("sheets/", sheets.deck_check_sheets, name="sheets"),
]
secret_pages = [
    path("", own_page.my_page, name="my-page"),
    path("seat/", own_page.my_seat, name="my-seat"),
    path("matches/<int:match_id>/", own_page.report, name="report"),
    path("drop/", own_page.drop_myself, name="drop-myself"),
]

urlpatterns = [
    path("e/<str:code>/", include(event_pages)),
    path("p/<str:secret>/", include(secret_pages)),
]
