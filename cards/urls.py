from django.urls import path

from cards import views

app_name = "cards"
urlpatterns = [
    path("", views.catalogue, name="catalogue"),
    path("by-hand/<int:record_id>/remove/", views.remove_hand_record, name="remove"),
]
