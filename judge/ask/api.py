from typing import Any, get_args

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from cards.live import current_cards
from events.api.support import valid
from judge.ask.answer import Kind, Verdict
from judge.ask.asking import ASKED_GAMES, ask
from judge.ask.question import MAX_WORDS, Question


def _texts(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


class QuestionSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(ASKED_GAMES)
    question = serializers.CharField(
        allow_blank=True, trim_whitespace=False, help_text=f"One of over {MAX_WORDS} words is declined."
    )
    date = serializers.DateField(required=False, help_text="Selects the legal printings. Today by default.")


class AskedSerializer(serializers.Serializer[Any]):
    question = serializers.CharField()
    kind = serializers.ChoiceField(get_args(Kind))
    answer = serializers.CharField(help_text="Can be read without the question.")
    verdict = serializers.ChoiceField(get_args(Verdict), allow_null=True)
    penalty = serializers.CharField(allow_null=True, help_text="The starting penalty.")
    infraction = serializers.CharField(allow_null=True, help_text="As the penalties route takes it.")
    assumed = _texts("What the question left unsaid.")
    steps = _texts("How the engine got there, or what puts the table right.")
    cautions = _texts("What no rule or check stands behind.")
    sources = _texts("The one that decides comes first.")
    dispute = serializers.CharField(allow_null=True, help_text="A dispute file that replays the answer.")


@extend_schema(request=QuestionSerializer, responses=AskedSerializer)
@api_view(["POST"])
@permission_classes([AllowAny])
def answer(request: Request) -> Response:
    """Answers a question about cards, an error at the table, legality or policy. Stores nothing."""
    asked = valid(QuestionSerializer, request)
    game, text = asked["game"], asked["question"]
    question = Question(text, game, current_cards(game), asked.get("date", timezone.localdate()))
    return Response({"question": text, **ask(question).as_json()})


urlpatterns = [path("ask/", answer)]
