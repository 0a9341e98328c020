from django.urls import path

from judge.privacy import views

app_name = "privacy"
urlpatterns = [
    path("e/<str:code>/archive/", views.export, name="export"),
    path("e/<str:code>/players/<int:player_id>/erase/", views.erase, name="erase"),
]
