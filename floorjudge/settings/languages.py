"""The languages, and the routes that are shown in them. docs/languages.md says how to add either."""

LANGUAGE_CODE = "en-gb"
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("pt-br", "Português"),
    ("ja", "日本語"),
]
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
FORMAT_MODULE_PATH = "floorjudge.locale"

TRANSLATED_ROUTES = {
    "",
    "check/",
    "check/editor/",
    "check/deck-log/",
    "check/deck-log/<uuid:job_id>/",
    "e/<str:code>/",
    "claim/<str:secret>/",
    "e/<str:code>/claim/",
    "e/<str:code>/claim/waiting/",
    "e/<str:code>/come/",
    "e/<str:code>/editor/",
    "e/<str:code>/forget-me/",
    "e/<str:code>/pairings/",
    "e/<str:code>/projector/",
    "e/<str:code>/standings/",
    "e/<str:code>/standings/<int:player_id>/",
    "e/<str:code>/bracket/",
    "e/<str:code>/lists/",
    "e/<str:code>/lists/<int:player_id>/",
    "p/<str:secret>/",
    "p/<str:secret>/history/",
    "p/<str:secret>/kept/",
    "p/<str:secret>/seat/",
    "p/<str:secret>/matches/<int:match_id>/",
    "p/<str:secret>/remember/",
    "p/<str:secret>/drop/",
    "p/<str:secret>/call/",
    "s/<str:store_code>/",
    "s/<str:store_code>/forget/",
    "seasons/<str:season_code>/",
}
STAFF_ROUTES_ONCE_SIGNED_IN = {""}
