from django.urls import URLPattern, URLResolver, path

from events.api import seasons

urlpatterns: list[URLPattern | URLResolver] = [
    path("events/<str:code>/season/", seasons.table),
    path("stores/<str:store_code>/seasons/", seasons.season_list),
    path("seasons/<str:season_code>/", seasons.one_season),
    path("seasons/<str:season_code>/events/<str:code>/", seasons.membership),
    path("seasons/<str:season_code>/pdf/", seasons.pdf),
]
