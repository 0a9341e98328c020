from events.urls import event, hall, public, seasons, stores

app_name = "events"
urlpatterns = [each for module in (public, event, hall, stores, seasons) for each in module.urlpatterns]
