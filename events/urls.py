from django.urls import URLPattern, URLResolver, include, path

from events.views import desk, organising, public, rounds

round_pages = [
    path("", rounds.round_page, name="round"),
    path("pair/", rounds.pair, name="pair"),
    path("publish/", rounds.advance, {"step": "publish"}, name="publish"),
    path("start/", rounds.advance, {"step": "start"}, name="start"),
    path("discard/", rounds.advance, {"step": "discard"}, name="discard"),
    path("tables/<int:table>/result/", rounds.result, name="result"),
]
player_pages = [
    path("", desk.player, name="player"),
    path("drop/", desk.drop, name="drop"),
]
event_pages: list[URLPattern | URLResolver] = [
    path("", public.event, name="event"),
    path("editor/", public.editor, name="editor"),
    path("pairings/", public.pairings, name="pairings"),
    path("standings/", public.standings, name="standings"),
    path("desk/", desk.desk, name="desk"),
    path("players/", desk.roster, name="roster"),
    path("players/new/", desk.add_player, name="add-player"),
    path("players/<int:player_id>/", include(player_pages)),
    path("rounds/<int:number>/", include(round_pages)),
    path("", include("events.list_urls")),
    path("settings/", organising.settings, name="settings"),
    path("staff/", organising.staff_page, name="staff"),
    path("staff/<int:member_id>/remove/", organising.remove_staff, name="remove-staff"),
]

app_name = "events"
urlpatterns = [
    path("events/new/<str:game>/", organising.new_event, name="new"),
    path("events/samples/", organising.add_samples, name="samples"),
    path("e/<str:code>/", include(event_pages)),
    path("p/<str:secret>/", public.my_page, name="my-page"),
    path("p/<str:secret>/seat/", public.my_seat, name="my-seat"),
    path("join/<str:secret>/", organising.invitation, name="invitation"),
]
