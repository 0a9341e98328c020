from django.urls import URLPattern, URLResolver, include, path

from events.api import events, files, players, public, rounds, stream, tables

player_routes = [
    path("", players.player),
    path("drop/", players.drop),
    path("check-in/", players.check_in),
    path("link/", players.replace_link),
    path("admit/", players.admit),
    path("disqualify/", players.disqualification, {"undo": False}),
    path("reinstate/", players.disqualification, {"undo": True}),
    path("list/", players.decklist),
    path("list/accept/", players.accept_finding),
]
round_routes = [
    path("", rounds.one_round),
    path("pair/", rounds.pair),
    path("publish/", rounds.publish),
    path("start/", rounds.start),
    path("undo/", rounds.undo),
    path("swap/", rounds.swap),
    path("clock/", rounds.round_timer),
    path("paste/", files.paste),
    path("no-shows/", tables.no_shows),
    path("tables/<int:table>/result/", tables.result),
    path("tables/<int:table>/loss/", tables.loss),
    path("tables/<int:table>/extensions/", tables.extensions),
]
event_routes: list[URLPattern | URLResolver] = [
    path("", events.event),
    path("pairings/", public.pairings),
    path("standings/", public.standings),
    path("standings/<int:player_id>/", public.arithmetic),
    path("brackets/", public.brackets),
    path("pods/", rounds.pod_list),
    path("pods/<int:pod>/", rounds.one_pod),
    path("pods/<int:pod>/end-swiss/", rounds.end_swiss),
    path("extensions/<int:extension_id>/", tables.withdraw_extension),
    path("printouts/", files.printout),
    path("exports/<slug:kind>/", files.export),
    path("tom/file/", files.tom_file),
    path("tom/files/", files.tom_files),
    path("tom/files/<int:file_id>/confirm/", files.confirm_tom_file),
    path("tom/files/<int:file_id>/undo/", files.undo_tom_file),
    path("tom/details/", files.tom_details),
    path("tom/watch/", files.tom_watch),
    path("tom/entries/", files.tom_entries),
    path("tom/entries/<int:entry_id>/", files.dismiss_tom_entry),
    path("players/names/", players.names),
    path("players/import/", files.import_roster),
    path("players/drop-absent/", players.drop_absentees),
    path("sheets/", events.deck_check_sheets),
    path("players/", players.roster),
    path("players/<int:player_id>/", include(player_routes)),
    path("rounds/", rounds.round_list),
    path("pair/", rounds.pair_pods),
    path("start/", rounds.start_pods),
    path("rounds/<int:number>/", include(round_routes)),
]

urlpatterns = [
    path("players/<str:secret>/report/", public.report),
    path("players/<str:secret>/stream/", stream.seat_stream, name="api-seat-stream"),
    path("players/<str:secret>/drop/", public.drop_myself),
    path("events/", events.event_list),
    path("events/<str:code>/", include(event_routes)),
]
