from django.urls import include, path

from judge.replay.views import battle, comparing, damage, entering, file, log, opening, ruling, stepping

app_name = "replay"

dispute = [
    path("", stepping.dispute, name="dispute"),
    path("board/", entering.board, name="board"),
    path("damage/", damage.damage, name="damage"),
    path("battle/", battle.battle, name="battle"),
    path("log/", log.log, name="log"),
    path("cards/", entering.cards, name="cards"),
    path("enter/<slug:name>/", entering.enter, name="enter"),
    path("compare/", comparing.compare, name="compare"),
    path("file/", file.file, name="file"),
    path("rulings/", ruling.issue, name="rulings"),
    path("rulings/<int:ruling_id>/", ruling.ruling, name="ruling"),
]

urlpatterns = [
    path("", opening.index, name="index"),
    path("event/<str:code>/", opening.tables, name="tables"),
    path("event/<str:code>/match/<int:match_id>/", opening.table, name="table"),
    path("<int:dispute_id>/", include(dispute)),
]
