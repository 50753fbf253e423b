"""Show the settings, or set the model, the language or the Riot key, and try it.

A model is optional: it only words the advice. Keys are asked for without echo, or read from standard input.

  hexcoach config                            what is set now
  hexcoach config deepseek                   also: openai, qwen, qwen-intl, openrouter, llamacpp
  hexcoach config ollama --model qwen3:8b
  hexcoach config custom --base-url https://example.com/v1 --model NAME
  hexcoach config key                        a new key for the same model
  hexcoach config no-model                   back to templates
  hexcoach config lang zh
  hexcoach config riot-key                   for `crawl` and `review`
  hexcoach config region euw
  hexcoach config crawl-every 12             in hours; 0 for never
"""

import getpass
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from ....daemon import protocol as wire
from ....daemon.config import Config, LlmConfig, language_of, read_config
from ....daemon.home import Home
from ....daemon.llm.presets import PRESETS, origin, preset_name, resolve
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ....engine.messages.jobs.riot import KEY_WORKS
from ....engine.plain import decode_utf8
from ....index.files import write_atomically
from ....index.riot.regions import find_region
from ...blocking import Client
from ...messages import config as words
from ..options import add_lang, lang_of
from ..terminal import say, table

_STAND_ALONE = ("no-model", "lang", "riot-key", "region", "crawl-every")
_SETTINGS = (*PRESETS, "custom", "key", *_STAND_ALONE)
_MAX_KEY_BYTES = 8192

_Changes = dict[str, object]  # "table.name" -> its value, or None to remove it or empty a table


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("setting", nargs="?", type=preset_name, choices=_SETTINGS, metavar="SETTING")
    parser.add_argument("value", nargs="?", default="", metavar="VALUE")
    parser.add_argument("--model", default="", metavar="NAME", help="instead of the preset's")
    parser.add_argument("--base-url", default="", metavar="URL", help="instead of the preset's")
    parser.add_argument("--no-try", action="store_true", help="save without making a call")
    add_lang(parser)


def run(args: Namespace) -> None:
    path, lang = Home.find().config, lang_of(args, quiet=True)
    try:
        config = read_config(path)
    except Refusal:
        if args.setting not in _STAND_ALONE:
            raise
        config = Config()  # these changes read none of it, and may be what mends it
    if not args.setting and (args.model or args.base_url):
        args.setting = preset_name(config.llm.preset) if config.llm.preset and not args.base_url else "custom"
        args.base_url = args.base_url or config.llm.base_url
    if not args.setting:
        _show(path, config, lang)
        return
    changes = _changes(args, config, lang)
    _save(path, changes)
    try:
        saved = read_config(path)
    except Refusal:  # for another fault
        say(words.SAVED(lang, path=path))
        raise
    lang = args.lang or saved.lang
    if config.llm.api_key and not saved.llm.api_key and args.setting != "no-model":
        say(words.KEY_DROPPED(lang))
    say(words.SAVED(lang, path=path))
    if not args.no_try:
        _try(args.setting, saved, lang)


def _changes(args: Namespace, config: Config, lang: Lang) -> _Changes:
    def needs(what: str) -> Refusal:
        return Refusal("bad_setting", words.NEEDS(lang, setting=args.setting, what=what))

    match args.setting:
        case "lang":
            if language_of(args.value) not in ("en", "zh"):
                raise needs("en | zh")
            return {"lang": language_of(args.value)}
        case "region":
            return {"riot.region": find_region(args.value, lang).platform}
        case "crawl-every":
            if not args.value.replace(".", "", 1).isdecimal():
                raise needs("HOURS")
            return {"riot.every_hours": float(args.value)}
        case "no-model":
            return {"llm": None}
        case _ if args.value:
            raise Refusal("bad_setting", words.KEY_IN_COMMAND(lang)) if "key" in args.setting else needs("--model NAME")
        case "riot-key":
            return {"riot.api_key": _ask_key("Riot", lang)}
        case "key":
            if not origin(url := resolve(config.llm)[0].base_url):
                raise Refusal("bad_setting", words.MODEL_FIRST(lang))
            return {"llm.api_key": _ask_key(origin(url), lang), "llm.key_for": url}
    chosen = LlmConfig(preset=args.setting if args.setting in PRESETS else "", base_url=args.base_url, model=args.model)
    filled = resolve(chosen)[0]
    if not origin(filled.base_url):
        raise needs("--base-url https://...")
    if not filled.model:
        raise needs("--model NAME")
    return _model_changes(chosen, config.llm, lang)


def _model_changes(chosen: LlmConfig, before: LlmConfig, lang: Lang) -> _Changes:
    """The key stays only if the endpoint does, and the prices only if the model does too."""
    (new, preset), old = resolve(chosen), resolve(before)[0]
    key = old.api_key if (old.key_for or old.base_url) == new.base_url else ""
    if preset.needs_key or not preset.base_url:
        blank = words.BLANK_KEEPS(lang) if key else "" if preset.needs_key else words.BLANK_IS_NONE(lang)
        key = _ask_key(origin(new.base_url), lang, blank) or key
    changes: _Changes = {
        "llm.preset": chosen.preset or None,
        "llm.base_url": new.base_url,
        "llm.model": chosen.model or None,
        "llm.api_key": key or None,
        "llm.key_for": new.base_url if key else None,
    }
    if (old.base_url, old.model) != (new.base_url, new.model):
        changes |= {"llm.input_price": None, "llm.output_price": None}
    if preset.base_url and not preset.needs_key:  # it runs on this machine, and may have to load first
        changes |= {"llm.first_token_s": max(before.first_token_s, 90), "llm.total_s": max(before.total_s, 240)}
    return changes


def _ask_key(server: str, lang: Lang, blank: str = "") -> str:
    """`blank` says what an empty answer does. Without it, one is refused."""
    try:
        if sys.stdin.isatty():
            typed = getpass.getpass(words.ASK_KEY(lang, server=server, blank=blank))
        else:
            typed = decode_utf8(sys.stdin.buffer.read(_MAX_KEY_BYTES))
    except EOFError:
        typed = ""
    except ValueError:
        raise Refusal("bad_setting", words.NOT_A_KEY(lang)) from None
    key = typed.strip().strip("\ufeff\u200b\"'“”").removeprefix("Bearer ").strip()
    if not key and not blank:
        raise Refusal("bad_setting", words.NO_KEY_GIVEN(lang))
    if not key.isascii() or not key.isprintable() or " " in key:
        raise Refusal("bad_setting", words.NOT_A_KEY(lang))
    return key


def _save(path: Path, changes: _Changes) -> None:
    """The user's comments and other settings stay as they are."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(decode_utf8(path.read_bytes()) if path.exists() else "")
    except (ValueError, TOMLKitError) as error:
        raise Refusal("bad_config", f"{path}: {error}") from None
    for dotted, value in changes.items():
        section, _, name = dotted.rpartition(".")
        holder: Any = document.setdefault(section, tomlkit.table()) if section else document
        if value is None and isinstance(holder.get(name), dict):
            for key in [*holder[name]]:  # the table itself holds the comments that lead up to the next one
                del holder[name][key]
        elif value is None:
            holder.pop(name, None)
        else:
            holder[name] = value
    write_atomically(path.resolve(), tomlkit.dumps(document).encode())


def _try(setting: str, config: Config, lang: Lang) -> None:
    if setting == "riot-key":
        with Client() as client:
            client.one(wire.Probe(riot=True, lang=lang), wire.Done)
        say(KEY_WORKS(lang))
    elif setting in (*PRESETS, "custom", "key"):
        model = resolve(config.llm)[0]
        say(words.TRYING(lang, model=model.model, server=origin(model.base_url)))
        with Client() as client:
            outcome = client.one(wire.Probe(lang=lang), wire.Done).text
        say(words.MODEL_WORKS(lang, tokens=outcome.tokens if outcome else 0))


def _show(path: Path, config: Config, lang: Lang) -> None:
    model, riot = resolve(config.llm)[0], config.riot
    values = (
        path,
        config.lang,
        f"{model.model} ({origin(model.base_url)})" if model.base_url else words.NO_MODEL(lang),
        words.IS_SET[bool(model.api_key)](lang),
        words.IS_SET[bool(riot.api_key)](lang),
        riot.region,
        words.EVERY[bool(riot.every_hours)](lang, hours=riot.every_hours),
    )
    table(["", ""], [(label(lang), value) for label, value in zip(words.LABELS, values, strict=True)])
