app_name = "deckchecks"
urlpatterns: list[object] = []
