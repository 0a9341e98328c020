from django.urls import URLPattern, URLResolver, include, path

from judge.floor.views import assistant, call, grid, overview, penalties, records, table

table_pages = [
    path("", call.screen, name="table"),
    path("ask/", call.answer, name="ask"),
    path("calls/", table.raise_call, name="raise-call"),
    path("watch/", table.watch, name="watch"),
    path("time/", table.at_time, name="at-time"),
    path("extensions/<int:extension_id>/withdraw/", table.take_back_extension, name="withdraw-extension"),
]
event_pages: list[URLPattern | URLResolver] = [
    path("", grid.floor, name="floor"),
    path("zones/", overview.zones, name="zones"),
    path("zones/phones/", overview.phone_calls, name="phone-calls"),
    path("matches/<int:match_id>/", include(table_pages)),
    path("calls/<int:call_id>/", table.answer_call, name="call"),
    path("records/", records.log, name="records"),
    path("records/<int:call_record_id>/", records.record, name="record"),
    path("records/<int:call_record_id>/sheet/", records.sheet, name="sheet"),
    path("assistant/", assistant.assistant, name="assistant"),
    path("penalties/", penalties.log, name="penalties"),
    path("penalties.csv", penalties.summary, name="summary"),
    path("penalties/<int:penalty_id>/", penalties.penalty, name="penalty"),
    path("penalties/<int:penalty_id>/report/", penalties.disqualification_report, name="report"),
]

app_name = "floor"
urlpatterns = [
    path("floor/", overview.choose_event, {"page": "floor:floor"}, name="any-floor"),
    path("floor/assistant/", overview.choose_event, {"page": "floor:assistant"}, name="any-assistant"),
    path("e/<str:code>/floor/", include(event_pages)),
    path("p/<str:secret>/call/", table.call_from_phone, name="call-from-phone"),
]
