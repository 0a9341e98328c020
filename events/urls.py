from django.urls import URLPattern, URLResolver, include, path

from events.views import (
    clock,
    deleting,
    desk,
    devices,
    live,
    organising,
    outside,
    own_page,
    paper,
    players,
    public,
    roster_import,
    rounds,
    scoring,
    slips,
    standings,
)

round_pages = [
    path("", rounds.round_page, name="round"),
    path("pair/", rounds.pair, name="pair"),
    path("publish/", rounds.advance, {"step": "publish"}, name="publish"),
    path("start/", rounds.advance, {"step": "start"}, name="start"),
    path("discard/", rounds.advance, {"step": "discard"}, name="discard"),
    path("undo/", rounds.undo, name="undo"),
    path("swap/", rounds.swap, name="swap"),
    path("clock/", clock.set_clock, name="set-clock"),
    path("no-shows/", scoring.sweep, name="no-shows"),
    path("tables/<int:table>/result/", scoring.result, name="result"),
]
pod_pages: list[URLPattern | URLResolver] = [
    path("settings/", organising.pod_settings, name="pod-settings"),
    path("end-swiss/", rounds.end_swiss, name="end-swiss"),
    path("rounds/<int:number>/", include(round_pages)),
]
player_pages = [
    path("", players.player, name="player"),
    path("drop/", players.drop, name="drop"),
    path("delete/", deleting.player, name="delete-player"),
    path("disqualify/", players.disqualify, name="disqualify"),
    path("check-in/", players.check_in, name="check-in"),
    path("link/", players.replace_link, name="replace-link"),
    path("admit/", players.admit, name="admit"),
]
secret_pages = [
    path("", own_page.my_page, name="my-page"),
    path("seat/", own_page.my_seat, name="my-seat"),
    path("matches/<int:match_id>/", own_page.report, name="report"),
    path("remember/", devices.remember_me, name="remember-me"),
    path("drop/", own_page.drop_myself, name="drop-myself"),
]
event_pages: list[URLPattern | URLResolver] = [
    path("", public.event, name="event"),
    path("editor/", public.editor, name="editor"),
    path("forget-me/", public.forget_me, name="forget-me"),
    path("pairings/", public.pairings, name="pairings"),
    path("projector/", public.projector, name="projector"),
    path("standings/", standings.standings, name="standings"),
    path("standings/<int:player_id>/", standings.place, name="place"),
    path("bracket/", standings.bracket, name="bracket"),
    path("stream/", live.public_stream, name="stream"),
    path("desk/stream/", live.staff_stream, name="staff-stream"),
    path("desk/", desk.desk, name="desk"),
    path("players/", desk.roster, name="roster"),
    path("players/new/", desk.add_player, name="add-player"),
    path("players/import/", roster_import.import_roster, name="import-roster"),
    path("players/drop-absent/", desk.drop_absentees, name="drop-absentees"),
    path("players/<int:player_id>/", include(player_pages)),
    # Most events have one pod, so its addresses may leave the pod out.
    path("rounds/<int:number>/", include(round_pages)),
    path("pods/<int:pod>/", include(pod_pages)),
    path("slips/", slips.slips, name="slips"),
    path("clock/", clock.clock_page, name="clock"),
    path("extensions/<int:extension_id>/withdraw/", clock.withdraw, name="withdraw-extension"),
    path("print/", paper.print_page, name="print"),
    path("exports/<slug:kind>.csv", paper.export, name="export"),
    path("tom/", outside.tom, name="tom"),
    path("tom/event.tdf", outside.tom_file, name="tom-file"),
    path("tom/files/<int:file_id>/confirm/", outside.confirm_file, name="confirm-tom-file"),
    path("tom/files/<int:file_id>/undo/", outside.undo_file, name="undo-tom-file"),
    path("tom/entries/<int:entry_id>/dismiss/", outside.dismiss_entry, name="dismiss-entry"),
    path("paste/", outside.paste, name="paste"),
    path("settings/play/", organising.play_settings, name="play-settings"),
    path("", include("events.list_urls")),
    path("delete/", deleting.event, name="delete"),
    path("settings/", organising.settings, name="settings"),
    path("staff/", organising.staff_page, name="staff"),
    path("staff/<int:member_id>/remove/", organising.remove_staff, name="remove-staff"),
    path("staff/<int:member_id>/password/", organising.password_link, name="password-link"),
    path("invitations/<int:invitation_id>/cancel/", organising.cancel_invitation, name="cancel-invitation"),
]

app_name = "events"
urlpatterns = [
    path("events/new/<str:game>/", organising.new_event, name="new"),
    path("events/samples/", organising.add_samples, name="samples"),
    path("e/<str:code>/", include(event_pages)),
    path("p/<str:secret>/", include(secret_pages)),
    path("join/<str:secret>/", organising.invitation, name="invitation"),
]
