"""One set of settings for a laptop and for many machines. docs/operating.md lists the variables."""

from pathlib import Path

import environ

from floorjudge.settings.access import *  # noqa: F403
from floorjudge.settings.languages import *  # noqa: F403
from floorjudge.settings.plain_http import *  # noqa: F403
from floorjudge.settings.storage import *  # noqa: F403

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent.parent

INSTALLED_APPS = [
    "floorjudge",
    "judge.deckchecks",
    "judge.floor",
    "judge.privacy",
    "judge.replay",
    "judge.rulings",
    "events",
    "decklists",
    "cards",
    "foundation.accounts",
    "foundation.audit",
    "foundation.jobs",
    "foundation.languages",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "drf_spectacular",
    "lucide",
    "rest_framework",
    "rest_framework.authtoken",
]
ROOT_URLCONF = "floorjudge.urls"
WSGI_APPLICATION = "floorjudge.wsgi.application"

FORM_RENDERER = "floorjudge.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A checkout keeps its templates at the top; the wheel carries them inside this package.
        "DIRS": [PACKAGE.parent / "templates"] if (PACKAGE.parent / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # there are few files, and no collectstatic step to forget
WHITENOISE_AUTOREFRESH = env.bool("FLOORJUDGE_DEBUG", False)

CARD_SOURCE_URLS = {
    "bushiroad": env.str("FLOORJUDGE_BUSHIROAD_URL", "https://en.palworld-official-cardgame.com"),
    "tcgdex": env.str("FLOORJUDGE_TCGDEX_URL", "https://api.tcgdex.net/v2/en"),
}
DECK_LOG_URL = env.str("FLOORJUDGE_DECK_LOG_URL", "https://decklog-en.bushiroad.com")

TIME_ZONE = "UTC"
USE_TZ = True
