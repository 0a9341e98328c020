from django.urls import path

from decklists import views

app_name = "decklists"
urlpatterns = [
    path("check/", views.check_page, name="check"),
    path("check/editor/", views.editor, name="editor"),
    path("check/deck-log/", views.fetch, name="fetch"),
    path("check/deck-log/<uuid:job_id>/", views.fetched, name="fetched"),
]
