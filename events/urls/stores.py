"""Stores, new events and registration."""

from django.urls import URLPattern, URLResolver, include, path

from events.views import (
    devices,
    organising,
    registering,
)

event_pages: list[URLPattern | URLResolver] = [
    path("", registering.event, name="event"),
    path("editor/", registering.editor, name="editor"),
    path("forget-me/", registering.forget_me, name="forget-me"),
]
secret_pages = [
    path("remember/", devices.remember_me, name="remember-me"),
]

urlpatterns = [
    path("e/<str:code>/", include(event_pages)),
    path("p/<str:secret>/", include(secret_pages)),
    path("events/new/<str:game>/", organising.new_event, name="new"),
    path("events/samples/", organising.add_samples, name="samples"),
]
