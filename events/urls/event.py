from django.urls import URLPattern, URLResolver, include, path

from events.views import (
    clock,
    deleting,
    desk,
    lists,
    outside,
    players,
    roster,
    roster_import,
    round_page,
    rounds,
    scoring,
    settings,
    slips,
)

round_pages = [
    path("", round_page.round_page, name="round"),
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
event_pages: list[URLPattern | URLResolver] = [
    path("desk/", desk.desk, name="desk"),
    path("players/", roster.roster, name="roster"),
    path("players/new/", roster.add_player, name="add-player"),
    path("players/import/", roster_import.import_roster, name="import-roster"),
    path("players/drop-absent/", roster.drop_absentees, name="drop-absentees"),
    path("players/<int:player_id>/", include(player_pages)),
    # Most events have one pod, so its addresses may leave the pod out.
    path("rounds/<int:number>/", include(round_pages)),
    path("pods/<int:pod>/", include(pod_pages)),
    path("pair/", rounds.pair_pods, name="pair-pods"),
    path("start/", rounds.start_pods, name="start-pods"),
    path("slips/", slips.slips, name="slips"),
    path("clock/", clock.clock_page, name="clock"),
    path("extensions/<int:extension_id>/withdraw/", clock.withdraw, name="withdraw-extension"),
    path("tom/", outside.tom, name="tom"),
    path("tom/event.tdf", outside.tom_file, name="tom-file"),
    path("tom/files/<int:file_id>/confirm/", outside.confirm_file, name="confirm-tom-file"),
    path("tom/files/<int:file_id>/undo/", outside.undo_file, name="undo-tom-file"),
    path("tom/entries/<int:entry_id>/dismiss/", outside.dismiss_entry, name="dismiss-entry"),
    path("paste/", outside.paste, name="paste"),
    path("players/<int:player_id>/list/", lists.player_list, name="player-list"),
    path("players/<int:player_id>/accept/", lists.accept_finding, name="accept-finding"),
    path("missing-card/", lists.add_card, name="add-card"),
    path("delete/", deleting.event, name="delete"),
    path("settings/", settings.settings, name="settings"),
]

urlpatterns = [
    path("e/<str:code>/", include(event_pages)),
]
