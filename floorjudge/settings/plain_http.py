"""The only routes that answer another device over plain HTTP, and then as if to a stranger.

None may take a password, or take or show a minor's full name, a player ID or a year of birth.
"""

_READ_AND_WRITTEN = {
    "check/",
    "p/<str:secret>/",
}
PLAIN_HTTP_READS = _READ_AND_WRITTEN | {
    "",
    "healthz",
    "check/deck-log/<uuid:job_id>/",
    "lookup/",
    "rules/<str:source_id>/",
    "cards/<str:game>/<str:card_id>/",
    "cards/<str:game>/<str:card_id>/changers/",
    "library/",
    "library/<slug:key>/",
    "offline/",
    "service-worker.js",
    "manifest.webmanifest",
    "e/<str:code>/",  # which leaves out its form
    "e/<str:code>/pairings/",
    "e/<str:code>/projector/",
    "e/<str:code>/standings/",
    "e/<str:code>/standings/<int:player_id>/",
    "e/<str:code>/bracket/",
    "e/<str:code>/stream/",
    "e/<str:code>/lists/",
    "e/<str:code>/lists/all.csv",
    "e/<str:code>/lists/<int:player_id>/",
    "e/<str:code>/lists/<int:player_id>.txt",
    "e/<str:code>/calendar.ics",
    "seasons/<str:season_code>/",
    "seasons/<str:season_code>/table.csv",
    "seasons/<str:season_code>/print/",
    "p/<str:secret>/history/",
    "p/<str:secret>/seat/",
    "api/schema/",
    "api/lookup/",
    "api/cards/",
    "api/rules/<str:source_id>/",
    "api/players/<str:secret>/stream/",
    "api/events/<str:code>/pairings/",
    "api/events/<str:code>/standings/",
    "api/events/<str:code>/standings/<int:player_id>/",
    "api/events/<str:code>/brackets/",
    "api/events/<str:code>/season/",
}
PLAIN_HTTP_WRITES = _READ_AND_WRITTEN | {
    "check/editor/",
    "check/deck-log/",
    "e/<str:code>/editor/",
    "e/<str:code>/forget-me/",
    "p/<str:secret>/matches/<int:match_id>/",
    "p/<str:secret>/remember/",
    "p/<str:secret>/drop/",
    "p/<str:secret>/call/",
    "api/check/",
    "api/ask/",
    "api/players/<str:secret>/report/",
    "api/players/<str:secret>/drop/",
}
