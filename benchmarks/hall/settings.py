"""The product's own settings, with one more address: the empty view that seat pages are compared with."""

from floorjudge.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.hall.urls"
