"""Each finding code explains itself, from the rule that defines it."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from .. import messages
from ..answers import Explanation
from ..errors import Refusal
from ..game.gameset import Lang
from ..messages.findings import plan as say
from ..messages.voice import Rule


def explain(code: str, lang: Lang = "en") -> list[Explanation]:
    """One code, in any letter case, or every code if none is given."""
    known = rules()
    wanted = "-".join(code.lower().replace("_", " ").split())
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
    found = {value.code: value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    return dict(sorted(found.items()))
