from django.urls import URLPattern, URLResolver, path

from events.api import stores

urlpatterns: list[URLPattern | URLResolver] = [
    path("events/<str:code>/repeat/", stores.repeat),
    path("events/<str:code>/players/regular/", stores.enter_regular),
    path("stores/", stores.store_list),
    path("stores/<str:store_code>/", stores.store),
    path("stores/<str:store_code>/staff/", stores.staff),
    path("stores/<str:store_code>/staff/<int:standing_id>/", stores.member),
    path("stores/<str:store_code>/regulars/", stores.regulars),
    path("stores/<str:store_code>/regulars/duplicates/", stores.duplicates),
    path("stores/<str:store_code>/regulars/merge/", stores.merge),
    path("stores/<str:store_code>/regulars/keep-apart/", stores.keep_apart),
]
