"""Which answers give each sort of thing that a question can seek. No frame of any other answer is tried."""

from typing import get_args

from ..query import Want
from ..senses import Sense as S

_ON_A_BOARD: set[Want] = {want for want in get_args(Want) if want.startswith("board_")}
_ANY: set[Want] = {"open", "notes", "counters", "augments", "openers", "skill", "glossary"}
_OF_A_COMP: set[Want] = {"lineup", "early_board", "late_board", "leads"}
_JUDGING: set[Want] = {
    "record", "comparison", "contest", "stars", "traits", "timing", "pace", "streaks", "gold_advice", "layout",
    "item_rules", "styles",
}  # fmt: skip
_GIVING: dict[S, set[Want]] = {
    S.WHICH_UNIT: {
        *_OF_A_COMP, "holders", "early_holders", "units", "partners", "comparison", "trend", "unlock", "unit_list",
        "trait_facts", "profile", "comps", "timing", "board_sell", "board_buy", "board_units", "board_slot",
        "board_upgrade", "board_interest", "board_weakest", "board_best", "board_items", "board_holder",
        "board_stand_in", "board_roles", "board_lobby", "board_layout", "board_comp",
    },
    S.WHICH_ITEM: {
        "items", "recipe", "item_list", "leads", "comparison", "trend", "scaling", "board_items", "board_carousel",
    },
    S.WHICH_COMP: {
        *_OF_A_COMP, "comps", "comparison", "trend", "guide", "styles", "board_comp", "board_lobby", "board_units",
    },
    S.WHICH_TRAIT: {
        "traits", "unit_facts", "trait_facts", "comparison", "lineup", "board_traits", "board_units", "board_slot",
    },
    S.WHICH_TIME: {
        "timing", "pace", "shop_odds", "rounds", "unlock", "interest", "streaks", "gold_advice", "board_timing",
        "board_level", "board_gold", "board_hp", "board_income", "board_sell",
    },
    S.WHETHER_GOOD: {
        *_JUDGING, *_ON_A_BOARD - {"board_roles", "board_traits"}, "trend", "comps", "holders", "scaling", "sale",
    },
    S.WHETHER_TO: {*_JUDGING, *_ON_A_BOARD - {"board_traits"}, "unlock"},
    S.WHETHER_ABLE: {
        *_JUDGING - {"streaks"}, *_ON_A_BOARD, "recipe", "odds", "shop_odds", "comps", "unlock", "unit_list",
        "items", "scaling", "early_holders",
    },
    S.WHETHER_NEEDED: {*_JUDGING, *_ON_A_BOARD, "lineup", "unlock", "unit_list", "item_list", "unit_facts", "scaling"},
    S.WHETHER_SO: {
        *_JUDGING, *_ON_A_BOARD, "unit_facts", "trend", "unlock", "unit_list", "comps", "recipe", "income", "interest",
        "odds", "shop_odds", "trait_rules", "sale", "pool", "ability", "scaling",
    },
}  # fmt: skip


def gives(want: Want, said: S) -> bool:
    return want in _ANY or all(want in wants for sought, wants in _GIVING.items() if sought in said)
