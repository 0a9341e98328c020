from django.urls import path
from django.views.generic import RedirectView

app_name = "replay"
urlpatterns = [path("", RedirectView.as_view(pattern_name="home"), name="index")]
