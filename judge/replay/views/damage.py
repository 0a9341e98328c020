"""The short way to one Pokémon attack's damage."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import slugify

from events.views.support import refusals_on
from judge.replay import services
from judge.replay.board_form import BoardForm
from judge.replay.forms import PICK
from judge.replay.models import StoredDispute
from judge.replay.pokemon.damage import DamageQuestion, ask, is_damage_question, play_in_full
from judge.replay.presenting import Moment
from judge.replay.replaying import replayed
from judge.replay.views.stepping import change_play, question_context
from judge.replay.views.support import dispute_page, dispute_view, editing, place_in


@dispute_view
def damage(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    current, here = replayed(stored.text), reverse("replay:damage", args=[stored.id])
    if not is_damage_question(current.dispute):
        return redirect(stored)
    if "in-full" in request.POST:
        play_in_full(editing(request, stored))
        return redirect(stored)
    place, refusal = place_in(request, 1), ""
    if request.method == "POST" and place.key:
        try:
            change_play(request, stored, place)
            return redirect(here)
        except services.ConflictError:
            raise
        except ValidationError as error:
            refusal = " ".join(error.messages)
    form = BoardForm(None if place.key else request.POST, stored, current)
    if form.is_valid():
        with refusals_on(form):
            attack = request.POST.get("attack", "")
            ask(editing(request, stored), form.cleaned_data["title"], form.entries, attack)
            zone = slugify(request.POST.get(PICK, "").partition("|")[0])
            return redirect(f"{here}#{zone}")
    trace = current.trace()
    moment = Moment(trace, len(trace.steps) - 1)
    return dispute_page(
        request,
        stored,
        "replay/damage.html",
        form=form,
        seats=sorted(form.seats, key=lambda seat: seat.player != form.sheet.turn),
        worked=DamageQuestion(current),
        **question_context(request, stored, moment, place, refusal),
    )
