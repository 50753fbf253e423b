"""The order of findings: what a player should read first."""

from collections.abc import Iterable

from ..report import Finding, Severity

# "*" stands for the codes that are not listed: the reader's, which say that the board was not fully understood,
# and third parties'.
_ORDER: dict[Severity, str] = {
    "warning": """agent-failed * all-in level-all-in spend-now empty-slot exposed-carry thin-front carry-without-items
        weak-board low-stars one-star-carry heavily-contested""",
    "info": """last-stand upgrade-in-shop swap-unit worth-buying extra-slot roll-now level-and-roll level-up
        stabilise pivot reroll-first comp comp-ahead emblem-holder
        hand-over-items equip-item build-item slow-roll save-gold save-for-level board-done save-for-next-level
        behind-in-levels costly-streak layout-against tank-behind contested behind-rival few-tanks no-synergy next-unit
        look-for-swap next-item item-misfit * idle-gold few-upgrades""",
    "hint": """save-early stronger-comp comp-complete next-slot star-tier no-antiheal no-armor-shred no-resist-shred
        ahead-of-rivals level-with-rival better-layout board-strength second-carry-without-items hold-component
        next-tier layout over-level near-interest win-streak loss-streak *""",
}
# These are about the report rather than the board, and come last whatever their severity.
_FOOTNOTES = "set-assumed no-matches no-matches-test-server test-server few-matches stale-data"
_LAST_ROUNDS = {"all-in", "level-all-in", "spend-now", "last-stand"}
# A finding is left out when another says the same and more, or overrules it.
_COVERED_BY = {
    "weak-board": {"low-stars"},
    "one-star-carry": {"low-stars"},
    "second-carry-without-items": {"hand-over-items"},
    "idle-gold": _LAST_ROUNDS | {"level-up", "level-and-roll", "roll-now", "slow-roll", "board-done"},
    "next-slot": _LAST_ROUNDS - {"level-all-in"},
    "hold-component": _LAST_ROUNDS,
    "stronger-comp": _LAST_ROUNDS,
    "comp": _LAST_ROUNDS | {"reroll-first"},
    "reroll-first": _LAST_ROUNDS,
    "costly-streak": _LAST_ROUNDS | {"stabilise", "save-gold", "save-for-level", "save-for-next-level"},
    "behind-in-levels": {"level-up", "level-and-roll", "level-all-in"},
}
# Past this many findings, the built-in hints are left out.
_ENOUGH = 8

_MINOR = frozenset(_ORDER["hint"].split())
_KEYS = [f"{severity} *" if code == "*" else code for severity, codes in _ORDER.items() for code in codes.split()]
_RANKS = {key: rank for rank, key in enumerate(_KEYS + _FOOTNOTES.split(), 1)}


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    ordered = sorted(findings, key=lambda finding: _RANKS.get(finding.code) or _RANKS[f"{finding.severity} *"])
    codes = {finding.code for finding in ordered}
    kept = [each for each in ordered if each.code not in _COVERED_BY or codes.isdisjoint(_COVERED_BY[each.code])]
    return kept[:_ENOUGH] + [each for each in kept[_ENOUGH:] if each.code not in _MINOR]
