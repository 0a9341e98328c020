from django.urls import path

from judge.rulings import views

app_name = "rulings"
urlpatterns = [
    path("lookup/", views.search, name="search"),
    path("rules/<str:source_id>/", views.source, name="source"),
    path("cards/<str:game>/<str:card_id>/", views.card, name="card"),
]
