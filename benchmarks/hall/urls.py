from django.http import HttpResponse
from django.urls import path

from floorjudge.urls import *  # noqa: F403
from floorjudge.urls import urlpatterns as own

# First, so that it is found soonest, and under /p/, so that the same threads serve it as serve seats.
urlpatterns = [path("p/empty/", lambda _request: HttpResponse()), *own]
