from django.db import models
from django.utils.translation import gettext_lazy as _

_LETTER_ZONES = ("US/", "Canada/", "Pacific/Honolulu", "Asia/Manila")
_A4_IN_THE_AMERICAS = (
    "Argentina",
    "Asuncion",
    "Bahia",
    "Fortaleza",
    "Lima",
    "Manaus",
    "Montevideo",
    "Recife",
    "Sao_Paulo",
)


class Paper(models.TextChoices):
    A4 = "a4", _("A4")
    LETTER = "letter", _("Letter")


def usual_paper(time_zone: str) -> Paper:
    """What a printer there most likely holds."""
    if time_zone.startswith("America/"):
        return Paper.A4 if time_zone.split("/")[1] in _A4_IN_THE_AMERICAS else Paper.LETTER
    return Paper.LETTER if time_zone.startswith(_LETTER_ZONES) else Paper.A4
