from events.api.urls import event, hall, seasons, stores

urlpatterns = [each for module in (event, hall, stores, seasons) for each in module.urlpatterns]
