from django.utils.translation import gettext_lazy as _

from judge.replay.game_pages import GamePages, ShortCut
from judge.replay.palworld.battle import is_battle_question

PALWORLD_PAGES = GamePages(
    ShortCut("battle", _("Battle"), _("How does this battle end?"), is_battle_question),
    fits={"base": lambda rules, card: card.kind in ("Pal", "Structure", "Gear")},
    damage_steps=(100, 500, -100),
    short_name=lambda card: card.main_name,
)
