"""Show the settings, or set the model, the language, the Riot key or a feed of matches, and try it.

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
  hexcoach config feed URL                   follow a match file, an archive or a folder's listing
  hexcoach config feed                       check it now; `feed off` stops following it
  hexcoach config feed-every 24              in hours; 0 for never
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ....daemon import protocol as wire
from ....daemon.config import Config, LlmConfig, language_of, read_config
from ....daemon.home import Home
from ....daemon.llm.presets import PRESETS, origin, preset_name, resolve
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ....engine.messages.jobs.feed import NOT_AN_ADDRESS
from ....engine.messages.jobs.riot import KEY_WORKS
from ...blocking import Client
from ...messages import config as words
from ..options import add_lang, lang_of
from ..settings import Changes, ask_key, hours, region_change, save
from ..terminal import follow, say, table

_STAND_ALONE = ("no-model", "lang", "riot-key", "region", "crawl-every", "feed", "feed-every")
_SETTINGS = (*PRESETS, "custom", "key", *_STAND_ALONE)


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
    if args.setting == "feed" and not args.value:
        _check_feed(config, lang)
        return
    changes = _changes(args, config, lang)
    save(path, changes)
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


def _changes(args: Namespace, config: Config, lang: Lang) -> Changes:
    def needs(what: str) -> Refusal:
        return Refusal("bad_setting", words.NEEDS(lang, setting=args.setting, what=what))

    match args.setting:
        case "lang":
            if language_of(args.value) not in ("en", "zh"):
                raise needs("en | zh")
            return {"lang": language_of(args.value)}
        case "region":
            return region_change(args.value, lang)
        case "crawl-every" | "feed-every":
            try:
                return {f"{'feed' if args.setting == 'feed-every' else 'riot'}.every_hours": hours(args.value)}
            except ValueError:
                raise needs("HOURS") from None
        case "feed":
            if args.value.lower() == "off":
                return {"feed.url": None}
            if not origin(url := args.value.strip().strip("\"'“”")):
                raise Refusal("bad_setting", NOT_AN_ADDRESS(lang))
            return {"feed.url": url}
        case "no-model":
            return {"llm": None}
        case _ if args.value:
            raise Refusal("bad_setting", words.KEY_IN_COMMAND(lang)) if "key" in args.setting else needs("--model NAME")
        case "riot-key":
            return {"riot.api_key": ask_key("Riot", lang)}
        case "key":
            if not origin(url := resolve(config.llm)[0].base_url):
                raise Refusal("bad_setting", words.MODEL_FIRST(lang))
            return {"llm.api_key": ask_key(origin(url), lang), "llm.key_for": url}
    chosen = LlmConfig(preset=args.setting if args.setting in PRESETS else "", base_url=args.base_url, model=args.model)
    filled = resolve(chosen)[0]
    if not origin(filled.base_url):
        raise needs("--base-url https://...")
    if not filled.model:
        raise needs("--model NAME")
    return _model_changes(chosen, config.llm, lang)


def _model_changes(chosen: LlmConfig, before: LlmConfig, lang: Lang) -> Changes:
    """The key stays only if the endpoint does, and the prices only if the model does too."""
    (new, preset), old = resolve(chosen), resolve(before)[0]
    key = old.api_key if (old.key_for or old.base_url) == new.base_url else ""
    if preset.needs_key or not preset.base_url:
        blank = words.BLANK_KEEPS(lang) if key else "" if preset.needs_key else words.BLANK_IS_NONE(lang)
        key = ask_key(origin(new.base_url), lang, blank) or key
    changes: Changes = {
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


def _try(setting: str, config: Config, lang: Lang) -> None:
    if setting == "riot-key":
        with Client() as client:
            client.probe(riot=True, lang=lang)
        say(KEY_WORKS(lang))
    elif setting == "feed" and not config.feed.url:
        say(words.FEED_OFF(lang))
    elif setting == "feed":
        _check_feed(config, lang)
    elif setting in (*PRESETS, "custom", "key"):
        model = resolve(config.llm)[0]
        say(words.TRYING(lang, model=model.model, server=origin(model.base_url)))
        with Client() as client:
            outcome = client.probe(lang=lang).outcome
        say(words.MODEL_WORKS(lang, tokens=outcome.tokens if outcome else 0))


def _check_feed(config: Config, lang: Lang) -> None:
    with Client() as client:
        for _ in follow(client.stream(wire.Feed(lang=lang))):
            pass
    if config.feed.every_hours:
        say(words.SCHEDULED(lang, hours=config.feed.every_hours, setting="feed-every"))


def _show(path: Path, config: Config, lang: Lang) -> None:
    model, riot, feed = resolve(config.llm)[0], config.riot, config.feed
    feed_every = words.EVERY[bool(feed.every_hours)](lang, hours=feed.every_hours)
    values = (
        path,
        config.lang,
        f"{model.model} ({origin(model.base_url)})" if model.base_url else words.NO_MODEL(lang),
        words.IS_SET[bool(model.api_key)](lang),
        words.IS_SET[bool(riot.api_key)](lang),
        riot.region,
        words.EVERY[bool(riot.every_hours)](lang, hours=riot.every_hours),
        f"{origin(feed.url)} ({feed_every})" if feed.url else words.IS_SET[False](lang),
    )
    table(["", ""], [(label(lang), value) for label, value in zip(words.LABELS, values, strict=True)])
