from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from foundation.accounts import views

change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("accounts:account")
)

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("setup/<str:token>/", views.setup, name="setup"),
    path("sign-in/", views.SignIn.as_view(), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("reset/<str:uidb64>/<str:token>/", views.NewPassword.as_view(), name="new-password"),
    path("password/", change_password, name="password"),
]
