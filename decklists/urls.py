from django.urls import path

from decklists import views

app_name = "decklists"
urlpatterns = [
    path("check/", views.check_page, name="check"),
    path("check/editor/", views.editor, name="editor"),
]
