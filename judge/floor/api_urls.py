from django.urls import include, path

from judge.floor import api, record_api

event_routes = [
    path("infractions/", api.infractions),
    path("penalties/", api.penalty_list),
    path("penalties.csv", api.penalty_summary),
    path("penalties/<int:penalty_id>/steps/", api.penalty_steps),
    path("tables/", api.grid),
    path("matches/<int:match_id>/extensions/", api.extensions),
    path("matches/<int:match_id>/watch/", api.watch),
    path("calls/", api.call_list),
    path("calls/<int:call_id>/take/", api.take_call),
    path("calls/<int:call_id>/close/", api.close_call),
    path("records/", record_api.record_list),
    path("records/<int:call_record_id>/steps/", record_api.appeal_steps),
    path("zones/", api.zones),
]

urlpatterns = [path("events/<str:code>/floor/", include(event_routes))]
