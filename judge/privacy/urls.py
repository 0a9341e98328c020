from django.urls import path

from judge.privacy import own_page, views

app_name = "privacy"
urlpatterns = [
    path("e/<str:code>/archive/", views.export, name="export"),
    path("e/<str:code>/players/<int:player_id>/erase/", views.erase, name="erase"),
    path("p/<str:secret>/kept/", own_page.kept, name="kept"),
    path("s/<str:store_code>/privacy/", views.absent, name="absent"),
    path("s/<str:store_code>/archive/", views.export_store, name="export-store"),
    path("s/<str:store_code>/regulars/<int:regular_id>/kept/", views.kept, name="regular-record"),
    path("s/<str:store_code>/regulars/<int:regular_id>/kept.json", views.kept_file, name="regular-file"),
    path("s/<str:store_code>/regulars/<int:regular_id>/erase/", views.erase_everywhere, name="erase-regular"),
]
