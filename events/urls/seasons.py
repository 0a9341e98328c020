"""Seasons, a player's history, and an event's calendar file."""

from django.urls import URLPattern, URLResolver, include, path

from events.views import calendar, season_tables, seasons

staff_pages = [
    path("", seasons.index, name="seasons"),
    path("<str:season_code>/", seasons.manage, name="manage-season"),
    path("<str:season_code>/events/", seasons.choose_events, name="season-events"),
    path("<str:season_code>/delete/", seasons.delete, name="delete-season"),
    path("<str:season_code>/pdf/", seasons.make_pdf, name="season-pdf"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("s/<str:store_code>/seasons/", include(staff_pages)),
    path("seasons/<str:season_code>/", season_tables.table, name="season"),
    path("seasons/<str:season_code>/table.csv", season_tables.as_csv, name="season-csv"),
    path("seasons/<str:season_code>/print/", season_tables.to_print, name="season-print"),
    path("p/<str:secret>/history/", season_tables.history, name="my-history"),
    path("e/<str:code>/calendar.ics", calendar.calendar_file, name="calendar"),
]
