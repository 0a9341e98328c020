"""Stores, new events and registration."""

from django.urls import URLPattern, URLResolver, include, path

from events.views import counter, devices, organising, players, quick_entry, registering, regulars, store

event_pages: list[URLPattern | URLResolver] = [
    path("", registering.event, name="event"),
    path("editor/", registering.editor, name="editor"),
    path("forget-me/", registering.forget_me, name="forget-me"),
    path("come/", counter.come, name="come"),
    path("repeat/", organising.repeat, name="repeat"),
    path("players/suggest/", quick_entry.suggest, name="suggest"),
    path("players/enter/", quick_entry.enter, name="enter"),
    path("players/<int:player_id>/paid/", players.mark_paid, name="paid"),
]
secret_pages = [
    path("remember/", devices.remember_me, name="remember-me"),
]
store_pages = [
    path("", counter.counter, name="counter"),
    path("forget/", counter.forget, name="forget-regular"),
    path("events/", store.overview, name="store"),
    path("poster/", store.poster, name="poster"),
    path("settings/", store.settings, name="store-settings"),
    path("staff/", store.staff, name="standing-staff"),
    path("staff/<int:standing_id>/remove/", store.remove_staff, name="remove-standing-staff"),
    path("regulars/", regulars.regulars, name="regulars"),
    path("regulars/duplicates/", regulars.duplicates, name="duplicates"),
    path("regulars/<int:regular_id>/", regulars.regular, name="regular"),
    path("regulars/<int:regular_id>/split/", regulars.split, name="split-regular"),
    path("regulars/<int:regular_id>/forget-phones/", regulars.forget_phones, name="forget-phones"),
]

urlpatterns = [
    path("e/<str:code>/", include(event_pages)),
    path("p/<str:secret>/", include(secret_pages)),
    path("s/<str:store_code>/", include(store_pages)),
    path("logos/<int:store_id>.png", counter.logo, name="logo"),
    path("events/new/<str:game>/", organising.new_event, name="new"),
    path("events/samples/", organising.add_samples, name="samples"),
]
