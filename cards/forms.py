"""Typing in a card that the catalogue lacks. Only the facts that decide legality are asked for."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from cards.catalogue.palworld import COLORLESS, NAME_SEPARATOR, PalworldCard
from cards.catalogue.palworld_index import printed_number
from cards.catalogue.pocket import SET_CODE, STAGES, TRAINER_KINDS, PocketCard, set_code
from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonSet
from cards.catalogue.pokemon_index import PokemonIndex
from cards.importing.pokemon_sources import typed_card
from cards.importing.records import BY_HAND, UNKNOWN_TEXT, Records, one_line
from cards.live import current_cards


def _same(*words: str) -> list[tuple[str, str]]:
    return [(word, word) for word in words]


class CardForm(forms.Form):
    name = forms.CharField(label=_("Full English name"), max_length=100)

    def records(self) -> Records:
        raise NotImplementedError


class PalworldCardForm(CardForm):
    number = forms.CharField(label=_("Number"), max_length=16, help_text=_("Such as ETD03-001."))
    kind = forms.ChoiceField(label=_("Type"), choices=_same("Pal", "Structure", "Gear", "Event"))
    color = forms.ChoiceField(label=_("Colour"), choices=_same("Red", "Blue", "Green", "Purple", COLORLESS))
    cost = forms.IntegerField(label=_("Cost"), min_value=0, max_value=99)
    lucky = forms.BooleanField(label=_("It has the lucky icon"), required=False)
    copy_limit = forms.IntegerField(
        label=_("Copy limit"),
        help_text=_("Only if its text sets one."),
        required=False,
        min_value=1,
        max_value=50,
    )

    def clean_name(self) -> str:
        return one_line(self.cleaned_data["name"]).replace(" - ", NAME_SEPARATOR)

    def clean_number(self) -> str:
        if number := printed_number(self.cleaned_data["number"]):
            return number
        raise forms.ValidationError(_("That is not a card number."))

    def records(self) -> Records:
        card = PalworldCard(**self.cleaned_data, function="", text_hash=UNKNOWN_TEXT, source=BY_HAND)
        return Records(palworld=[card])


class PokemonCardForm(CardForm):
    code = forms.RegexField(
        r"^\w[\w-]{1,6} +[A-Za-z]{0,4}\d{1,3}[ab]?$",
        label=_("Set and number"),
        help_text=_("Such as MEG 131."),
    )
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices=[
            *((f"Pokémon:{stage}", f"{stage} Pokémon") for stage in ("Basic", "Stage 1", "Stage 2")),
            *((f"Trainer:{kind}", kind) for kind in ("Item", "Supporter", "Tool", "Stadium")),
            ("Energy:Special", _("Special Energy")),
        ],
    )
    type = forms.ChoiceField(
        label=_("Pokémon's type"), choices=_same("", *ENERGY_SYMBOLS.values()), required=False
    )
    mark = forms.RegexField(r"^[D-Zd-z]$", label=_("Regulation mark"), max_length=1)
    ace_spec = forms.BooleanField(label=_("It is an ACE SPEC"), required=False)
    released = forms.DateField(
        label=_("The set's release date"),
        help_text=_(
            "Needed only for a set that the catalogue lacks. It is legal from the second Friday after."
        ),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if fields.get("kind", "").startswith("Pokémon") and not fields.get("type"):
            self.add_error("type", _("A Pokémon needs its type."))
        if (
            "code" in fields
            and not self._known_set()
            and not 1996 <= getattr(fields.get("released"), "year", 0) < 2200
        ):
            self.add_error("released", _("The catalogue has no such set. Give its release date."))
        return fields

    def records(self) -> Records:
        fields = self.cleaned_data
        code, number = fields["code"].upper().split()
        own_id = f"hand.{code.replace('-', '.')}"
        card_set = self._known_set() or PokemonSet(
            own_id, code, f"Set {code}", fields["released"], (), BY_HAND
        )
        category, kind = fields["kind"].split(":")
        labels = [kind, "ACE SPEC"] if fields["ace_spec"] else [kind]
        types = [fields["type"]] if category == "Pokémon" else []
        facts = {
            "id": f"{card_set.id}-{number}",
            "name": fields["name"],
            "types": types,
            "regulationMark": fields["mark"],
        }
        new_sets = [] if self._known_set() else [card_set]
        return Records(pokemon=[typed_card(facts, number, category, labels)], pokemon_sets=new_sets)

    def _known_set(self) -> PokemonSet | None:
        cards = current_cards(POKEMON)
        assert isinstance(cards, PokemonIndex)
        return next(iter(cards.sets_with_code(self.cleaned_data["code"].split()[0])), None)


class PocketCardForm(CardForm):
    code = forms.RegexField(
        re.compile(rf"^(?:{SET_CODE}) +[0-9]{{1,3}}$", re.IGNORECASE),
        label=_("Set and number"),
        help_text=_("Such as C1 12."),
    )
    kind = forms.ChoiceField(label=_("Kind"), choices=_same(*STAGES, *TRAINER_KINDS))

    def records(self) -> Records:
        fields = self.cleaned_data
        code, number = fields["code"].rsplit(maxsplit=1)
        name = one_line(fields["name"])
        return Records(
            pocket=[PocketCard(set_code(code), str(int(number)), name, fields["kind"], (), BY_HAND)]
        )


CARD_FORMS: dict[str, type[CardForm]] = {
    PALWORLD: PalworldCardForm,
    POKEMON: PokemonCardForm,
    POCKET: PocketCardForm,
}
