from typing import Any

from rest_framework.authtoken.serializers import AuthTokenSerializer
from rest_framework.authtoken.views import ObtainAuthToken
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.views import APIView

from foundation.accounts.passwords import counted_guess


class CredentialsSerializer(AuthTokenSerializer):
    def validate(self, attrs: dict[str, Any]) -> Any:
        with counted_guess(self.context["request"], attrs["username"]):
            return super().validate(attrs)


class TokenView(ObtainAuthToken):
    """The token of the account with this name and password."""

    serializer_class = CredentialsSerializer
    throttle_classes = APIView.throttle_classes
    parser_classes = (FormParser, MultiPartParser, *APIView.parser_classes)  # the site's own reader of JSON
