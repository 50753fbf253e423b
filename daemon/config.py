"""config.toml: the only source of settings, as the daemon's environment is that of whichever client started it."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from ..engine.errors import Refusal
from ..engine.game.gameset import Lang
from ..engine.plain import decode_utf8

Positive = Annotated[float, Meta(gt=0)]
NotNegative = Annotated[float, Meta(ge=0)]


class Section(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class LlmConfig(Section, frozen=True):
    preset: str = ""
    base_url: str = ""
    model: str = ""
    api_key: str = ""
    key_for: str = ""  # the base_url that the key was set for; it is sent nowhere else
    first_token_s: Positive = 20
    total_s: Positive = 90
    input_price: NotNegative = 0  # per million tokens
    output_price: NotNegative = 0


class RiotConfig(Section, frozen=True):
    api_key: str = ""
    region: str = "kr"
    every_hours: NotNegative = 0
    base_url: str = "https://{route}.api.riotgames.com"


class FeedConfig(Section, frozen=True):
    url: str = ""
    every_hours: NotNegative = 6


class UpdateConfig(Section, frozen=True):
    base_url: str = "https://raw.communitydragon.org/latest"
    data_dragon_url: str = "https://ddragon.leagueoflegends.com"


class BriefConfig(Section, frozen=True):
    every_hours: NotNegative = 0
    searxng: str = ""


class Config(Section, frozen=True):
    starter: bool = True
    lang: Lang = "en"
    idle_minutes: Positive = 120
    llm: LlmConfig = field(default_factory=LlmConfig)
    riot: RiotConfig = field(default_factory=RiotConfig)
    feed: FeedConfig = field(default_factory=FeedConfig)
    update: UpdateConfig = field(default_factory=UpdateConfig)
    brief: BriefConfig = field(default_factory=BriefConfig)


def read_config(path: Path) -> Config:
    try:
        settings = tomllib.loads(decode_utf8(path.read_bytes()))
        if isinstance(settings.get("lang"), str):
            settings["lang"] = language_of(settings["lang"])
        return msgspec.convert(settings, Config, strict=False)
    except FileNotFoundError:
        return Config()
    except (OSError, ValueError) as error:
        raise Refusal("bad_config", f"{path}: {error}{_hint(str(error))}") from error


def language_of(tag: str) -> str:
    """`ZH`, `zh-CN` and `zh_CN.UTF-8` all mean `zh`."""
    return re.split("[-_.]", unicodedata.normalize("NFKC", tag).strip().lower())[0]


def _hint(error: str) -> str:
    """The settings that an unknown name may have been meant for."""
    from difflib import get_close_matches

    if not (unknown := re.search("unknown field `(.+?)`", error)):
        return ""
    places = {name: [f"`{name}` at the top of the file"] for name in Config.__struct_fields__}
    for section in msgspec.structs.fields(Config):
        for name in getattr(section.type, "__struct_fields__", ()):
            places[section.name] = [f"[{section.name}]"]
            places.setdefault(name, []).append(f"`{name}` under [{section.name}]")
    close = get_close_matches(unknown[1].lower(), places, n=1)
    return f". Did you mean {' or '.join(places[close[0]])}?" if close else ""
