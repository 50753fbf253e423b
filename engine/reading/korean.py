"""The ways in which Korean players shorten an item's name."""

from collections.abc import Iterator


def short_forms(name: str) -> Iterator[str]:
    """무한의 대검 is 무대, 태양불꽃 망토 is 태불망, 피바라기 is 피바, and one word may stand for the whole."""
    words = [word for word in name.split() if not word.isascii()]
    initials = [word[0] for word in words]
    if len(words) > 1:
        yield "".join(initials)
        for at, word in enumerate(words):
            yield from ("".join([*initials[: at + 1], extra, *initials[at + 1 :]]) for extra in word[1:])
    yield from (stem for word in words if len(stem := word.removesuffix("의")) > 1)
    if words and len(words[0].removesuffix("의")) > 2:
        yield words[0][:2]
