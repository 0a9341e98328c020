from django.urls import include, path

from judge.replay import api

dispute = [
    path("", api.one_dispute),
    path("versions/", api.versions),
    path("trace/", api.trace),
    path("log/", api.log),
    path("actions/", api.actions),
    path("answers/", api.answers),
    path("branches/", api.branches),
    path("rulings/", api.ruling_list),
    path("rulings/<int:ruling_id>/print/", api.print_ruling),
]

urlpatterns = [
    path("replay/", api.replay),
    path("disputes/", api.dispute_list),
    path("disputes/<int:dispute_id>/", include(dispute)),
]
