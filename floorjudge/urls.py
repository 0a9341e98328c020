from django.urls import URLPattern, URLResolver, include, path

from floorjudge.api.schema import SchemaView
from floorjudge.views import errors, home, outages
from floorjudge.views.network import connecting
from foundation.accounts.api import TokenView

api: list[URLPattern | URLResolver] = [
    path("schema/", SchemaView.as_view(), name="api-schema"),
    path("token/", TokenView.as_view(), name="api-token"),
    path("", include("foundation.jobs.api")),
    path("", include("cards.api")),
    path("", include("decklists.api")),
    path("", include("events.api.urls")),
    path("", include("judge.ask.api")),
    path("", include("judge.deckchecks.api")),
    path("", include("judge.floor.api_urls")),
    path("", include("judge.privacy.api")),
    path("", include("judge.rulings.api")),
    path("", include("judge.replay.api_urls")),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", home.health, name="health"),
    path("connecting/", connecting, name="connecting"),
    path("account/", include("foundation.accounts.urls")),
    path("jobs/", include("foundation.jobs.urls")),
    path("catalogue/", include("cards.urls")),
    path("", include("decklists.urls")),
    path("", include("events.urls")),
    path("", include("judge.rulings.urls")),
    path("", include("judge.deckchecks.urls")),
    path("", include("judge.floor.urls")),
    path("", include("judge.privacy.urls")),
    path("replay/", include("judge.replay.urls")),
    path("api/", include(api)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = outages.server_error
