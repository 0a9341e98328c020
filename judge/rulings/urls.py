from django.urls import path

from judge.ask.views import changers
from judge.rulings.views import event, library, lookup

app_name = "rulings"
urlpatterns = [
    path("lookup/", lookup.search, name="search"),
    path("rules/<str:source_id>/", lookup.source, name="source"),
    path("cards/<str:game>/<str:card_id>/", lookup.card, name="card"),
    path("cards/<str:game>/<str:card_id>/changers/", changers, name="changers"),
    path("library/", library.library, name="library"),
    path("library/<slug:key>/", library.document, name="document"),
    path("library/<slug:key>/remove/", library.remove_document, name="remove-document"),
    path("offline/", library.offline, name="offline"),
    path("service-worker.js", library.service_worker, name="service-worker"),
    path("manifest.webmanifest", library.manifest, name="manifest"),
    path("e/<str:code>/rulings/", event.rulings, name="event"),
    path("e/<str:code>/rulings/<int:ruling_id>/withdraw/", event.withdraw, name="withdraw"),
]
