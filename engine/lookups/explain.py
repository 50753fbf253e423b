"""Each finding code explains itself, from the rule that defines it."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType

from .. import messages
from ..answers import Explanation
from ..errors import Refusal
from ..game.gameset import Lang
from ..messages.findings import plan as say
from ..messages.voice import Rule


def explain(code: str, lang: Lang = "en", of_agents: Iterable[Rule] = ()) -> list[Explanation]:
    """One code, in any letter case, or every code if none is given. A built-in code hides an agent's of that name."""
    known = dict(sorted(({_plain(rule.code): rule for rule in of_agents} | rules()).items()))
    wanted = _plain(code)
    if wanted and wanted not in known:
        close = [each for each in known if wanted in each] or get_close_matches(wanted, known)
        hint = say.CLOSE_CODES(lang, codes=", ".join(close[:5])) if close else ""
        raise Refusal("unknown_code", say.UNKNOWN_CODE(lang, code=code, hint=hint))
    chosen = [known[wanted]] if wanted else known.values()
    return [Explanation(rule.code, rule.severity, rule.why(lang), rule.example) for rule in chosen]


@cache
def rules() -> dict[str, Rule]:
    """Every rule of the catalogue, by code."""
    modules = [import_module(module.name) for module in walk_packages(messages.__path__, f"{messages.__name__}.")]
    return dict(sorted({rule.code: rule for rule in rules_in(modules)}.items()))


def rules_in(modules: Iterable[ModuleType]) -> list[Rule]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Rule)]


def _plain(code: str) -> str:
    return "-".join(code.lower().replace("_", " ").split())
