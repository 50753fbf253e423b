"""The words of the text form that are not names. The first English and Chinese ones are what hexcoach writes."""

from ...game.gameset import Lang
from ...messages.voice import Phrase
from ..names import fold

_WORDS = {
    "set": "set, 赛季",
    "stage": "stage, round, 阶段, 回合, 스테이지, 라운드",
    "level": "level, lvl, lv, 等级, 级, 人口, 레벨, 렙",
    "xp": "xp, exp, experience, 经验, 经验值, 경험치",
    "gold": "gold, g, money, 金币, 金, 块, 块钱, 经济, 골드",
    "hp": "hp, health, life, 血量, 血, 生命, 生命值, 체력",
    "streak": "streak, 连胜连败, win streak, streak w, wins, 连胜, 연승",
    "losses": "losses, loss, loss streak, lose streak, losing streak, streak l, 连败, 연패",
    "units": "board, units, team, comp, champions, field, 场上, 棋盘, 阵容, 弈子, 보드, 필드",
    "bench": "bench, 备战席, 备战区, 备战, 板凳, 替补, 벤치, 대기석",
    "shop": "shop, store, 商店, 상점",
    "items": "items, item, build, bis, 装备, 出装, 아이템",
    "loose": "loose, loose items, components, item bench, bench items, spare, 散件, 闲置装备, 未使用装备, 装备栏",
    "bonus_traits": "bonus, bonus traits, bonus trait, 额外羁绊, 加成, 보너스",
    "unlocked": "unlocked, unlocks, unlock, 已解锁, 解锁, 해금",
    "target": "target, going for, 目标, 目标阵容, 목표",
    "opponents": "opponent, opponents, opp, enemy, vs, 对手, 敌方, 상대",
    "me": "me, mine, my board, 我方, 我的阵容, 自己",
    "name": "name, 名字, 玩家, 이름",
    "star": "star, stars, 星级, 星",
    "row": "row, 行",
    "col": "col, column, 列",
    "front": "front, frontline, front row, 前排, 앞줄",
    "back": "back, backline, back row, 后排, 後排, 뒷줄",
    "base": "base, untransformed, 原形, 未变形",
    "nothing": "none, empty, 无, 空, 없음",
    "filler": "with, and, at, on, hex, has, holding, tft, carry, main carry, tank, main tank, 带, 和, 主c, 主坦",
}
_HEADINGS = {
    "unit": "champion, champions, champ, unit, units, name, id, character id, 英雄, 弈子, 棋子, 名字, 名称, 챔피언",
    "star": "star, stars, star level, level, lvl, 星级, 星, 등급",
    "items": "build, bis, 出装",
    "cost": "cost, price, gold, 费用, 价格, 비용",
    "row": "row, 行",
    "col": "col, column, 列",
    "position": "position, hex, location, where, 站位, 位置, 위치",
}

KEYWORDS = {fold(word): meaning for meaning, words in _WORDS.items() for word in words.split(", ")}
COLUMN_HEADINGS = {fold(word): meaning for meaning, words in _HEADINGS.items() for word in words.split(", ")}
KEYWORD_STARTS = frozenset(word[:end] for word in KEYWORDS for end in range(1, len(word) + 1))
NUMBER_FIELDS = ("level", "xp", "gold", "hp", "streak")
VALUE_WORDS = ("set", "stage", "losses", *NUMBER_FIELDS)
UNIT_LISTS = ("units", "bench", "shop", "unlocked")
LIST_FIELDS = ("bench", "shop", "items", "bonus_traits", "unlocked")
FREE_TEXT_WORDS = ("target", "name", "opponents")
BASE_FORM = "base"


def keyword(meaning: str, lang: Lang) -> str:
    words = _WORDS[meaning].split(", ")
    return Phrase(words[0], next(word for word in words if not word.isascii()))(lang)


def line_starts(lang: Lang) -> list[str]:
    meanings = ("set", "stage", *NUMBER_FIELDS, *LIST_FIELDS, "target", "opponents", "me")
    return [keyword(meaning, lang) for meaning in meanings]
