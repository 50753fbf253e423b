"""Names that are in no pack, known by their shape or by the place where they stand."""

import re
from collections.abc import Iterator

from . import vocabulary
from .naming import ITEM, OPENS, TRAIT, Names, Skeleton
from .patterns import pattern

_WORD = r"[A-ZÀ-Þ][A-Za-zÀ-ÿ]+(?:'[A-Za-z]+)?"
_CAPITALS = re.compile(rf"(?<![A-Za-zÀ-ÿ']){_WORD}(?:(?: | of (?:the )?){_WORD})*")
# A capital tells nothing at the start of a sentence, but few everyday nouns stand bare as its subject.
_AS_SUBJECT = pattern(
    r"(?:'s)?(?: (?:also|really|still|alone))? (?:is|was|has|would|will|can|could|should|might|gives|makes|adds"
    r"|fits|works"
    r"|needs|wants|deals|provides|offers|brings|pairs|scales|helps|grants|holds|carries|shreds|belongs|goes"
    r"|synergi[sz]es"
    r"|counters|keeps|turns|lets|does|tanks|covers|boosts|remains|trait|synergy|emblem)\b"
    r"| (?:and|or|on|for) {UNIT}|, an? "
)
_EVERYDAY = re.compile(r".*(?:ing|ed|ly|[ts]ion|ity|ness|ment|[ae]nce|[^s'iuao]s|est|ive|ful|al|thing|one|body)")
_LOWER_CASE = re.compile(
    r"\b(?:(?:activat\w+|unlock\w*) (?:the |\d )|the |an? |\d )([a-z]{4,}) (?:trait|synergy|emblem)\b"
)
_AFTER_A_NAME = re.compile(f"(?:{TRAIT}|{ITEM}) ({_WORD})")

_HAN = "[\u4e00-\u9fff]"
# Two such characters often meet by chance, so a run needs some of the rarer kind.
_RUNS = [
    (re.compile(f"[{rare}{common}]{{2,}}"), frozenset(rare), needed)
    for rare, common, needed in (
        (vocabulary.TRANSLITERATING, vocabulary.ALSO_TRANSLITERATING, 4),
        (vocabulary.FANCIFUL, vocabulary.ALSO_FANCIFUL, 3),
    )
]
# Where a name stands, one such character is enough.
_SLOTS = re.compile(
    rf"{_HAN}{{2,4}}(?=羁绊|纹章|转职|体系)|{_HAN}{{2}}之{_HAN}"
    rf"|(?:(?<=[开凑补走玩冲上出到齐满]\d)|(?<=激活|开出|凑出|开启)){_HAN}{{2,4}}"
    rf"|(?<=1[个张件把名]){_HAN}{{2,4}}|{_HAN}{{2}}(?:[者族]|法师|法典|披风|斗篷|护符|吊坠|宝珠|手套|腰带|项链"
    r"|面具|护手)"
)
# "Activate the X trait", where X does not read as a description.
_ACTIVATED = re.compile(
    r"(?:开出?|激活|凑出?)"
    rf"((?:(?![的了个些多新他更核主前后副小高大关一两几所档好满齐该这那额对有强全不出启始来冷防输独]){_HAN}){{2,5}})羁绊"
)
_DESCRIBED = re.compile(f"(?<=[^你上]的)(?:{'|'.join(sorted(vocabulary.ORDINARY))})")  # "a bold challenger"
_FANCIFUL = re.compile(f"[{vocabulary.FANCIFUL}{vocabulary.ALSO_FANCIFUL}]")
_JOINT = re.compile("[的了个些和与或是在把让给为会要就都也还再先又很最能]")


def strangers(skeleton: Skeleton, evidence: str, names: Names) -> list[str]:
    """`evidence` is in lower case. What it holds is no stranger."""
    text = skeleton.text
    found = [name for run in _CAPITALS.finditer(text) if (name := _capitalised(run, text, names))]
    found += _ACTIVATED.findall(text)
    found += [word for word in _LOWER_CASE.findall(text) if not _is_everyday(word)]
    found += _in_chinese(vocabulary.EVERYDAY_CHINESE.sub("_", text if skeleton.named else _DESCRIBED.sub("_", text)))
    spliced = [word for word in _AFTER_A_NAME.findall(text) if names.is_part_of_a_name(word) and not _is_everyday(word)]
    return spliced + [
        name for name in found if not re.search(rf"(?<![a-z]){re.escape(name.lower())}(?![a-z])", evidence)
    ]


def _capitalised(run: re.Match[str], text: str, names: Names) -> str:
    words: list[str] = [word.removesuffix("'s") for word in re.findall(_WORD, run[0])]
    if OPENS.search(text, 0, run.start()):
        subject = len(words) == 1 and _AS_SUBJECT.match(text, run.end())
        if (subject or "'s " in run[0]) and not _is_everyday(words[0]) and not names.is_part_of_a_name(words[0]):
            return words[0]
        if len(words) == 2 and _AS_SUBJECT.match(text, run.end()) and not _is_a_verb_or_determiner(words[0]):
            return run[0]
        words = words[1:]
    odd = [word for word in words if word.lower() not in vocabulary.CAPITALISED and not word.startswith("I'")]
    if len(odd) > 1:  # real words can make a name that no pack has
        return run[0][run[0].index(words[0]) :]
    return next((word for word in odd if not names.is_part_of_a_name(word)), "")


def _is_a_verb_or_determiner(word: str) -> bool:
    return word.lower() in vocabulary.EVERYDAY | vocabulary.CAPITALISED or word.endswith("ing")


def _is_everyday(word: str) -> bool:
    word = word.lower().partition("'")[0]
    return word in vocabulary.EVERYDAY or word in vocabulary.CAPITALISED or bool(_EVERYDAY.fullmatch(word))


def _in_chinese(text: str) -> Iterator[str]:
    for runs, rare, needed in _RUNS:
        for run in runs.findall(text):
            if not rare.isdisjoint(run) and len(run) + sum(each in rare for each in run) >= needed:
                yield run
    for slot in _SLOTS.findall(text):
        yield from (part for part in _JOINT.split(slot) if len(part) > 1 and _FANCIFUL.search(part.strip("者之")))
