from django.urls import include, path

from judge.deckchecks import views

pages = [
    path("", views.board, name="board"),
    path("pick/", views.pick, name="pick"),
    path("players/<int:player_id>/", views.begin, name="begin"),
    path("<int:check_id>/", views.check, name="check"),
    path("<int:check_id>/extend/", views.extend, name="extend"),
    path("<int:check_id>/penalty/", views.penalty, name="penalty"),
]

app_name = "deckchecks"
urlpatterns = [path("e/<str:code>/deck-checks/", include(pages))]
