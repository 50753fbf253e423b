"""What advice rests on where comps come from a published list or from the user's guides."""

from msgspec.structs import replace

from ...game.gameset import Lang
from ...report import Basis
from ..voice import Phrase
from .plan import NO_MATCHES

WRITTEN_COMPS = replace(
    NO_MATCHES,
    code="written-comps",
    message=Phrase("{matches} {comps} {next}", "{matches}{comps}{next}"),
    why=Phrase(
        "Until a set has enough matches, its comps come from a published list and from the guides in your notes."
        " The list's figures are its makers', and those from the test server may not hold on the live one.",
        "赛季对局不足时，阵容来自公开的阵容榜和你笔记里的攻略。榜单的数据来自其作者，测试服的数据在正式服未必成立。",
    ),
    example="",
)
NONE_YET = Phrase("No Set {set} matches yet.", "还没有 S{set} 的对局数据。")
ONLY_SOME = Phrase("Set {set} has few matches yet ({matches:,}).", "S{set} 目前只有 {matches:,} 场对局。")
NEXT_STEP = Phrase(
    "`hexcoach crawl` fetches matches; without a Riot key, save a guide in your corpus folder.",
    "运行 `hexcoach crawl` 可获取对局；没有 Riot 密钥的话，可以把攻略存进资料库文件夹。",
)
CRAWL = Phrase("`hexcoach crawl` fetches matches.", "运行 `hexcoach crawl` 可获取对局。")
UPDATE = Phrase(
    " Units and traits are test-server values until you run `hexcoach update`.",
    "运行 `hexcoach update` 之前，弈子和羁绊是测试服数值。",
)

_LISTED = Phrase("{some} and their figures are {source}'s, of {date}.", "{some}及其数据来自 {source}（{date}）。")
_LISTED_ON_TEST = Phrase(
    "{some} and their figures are {source}'s, from the test server on {date}.",
    "{some}及其数据来自 {source} 的测试服统计（{date}）。",
)
_ALL, _SOME = Phrase("Comps", "阵容"), Phrase("Some comps", "部分阵容")
_GUIDES = Phrase("Comps from your guides: {guides}.", "来自你的攻略的阵容有 {guides} 套。")
_THE_REST = Phrase("The rest is worked out from traits and roles.", "其余内容根据羁绊和定位推算。")
_GAP = Phrase(" ", "")


def written_sources(basis: Basis, lang: Lang) -> str:
    """Empty if no comp comes from a list or a guide."""
    said = []
    if listing := basis.listing:
        phrase, some = _LISTED_ON_TEST if listing.test_server else _LISTED, _SOME if basis.matches else _ALL
        said.append(phrase(lang, some=some(lang), source=listing.source, date=listing.date))
    if basis.guides:
        said.append(_GUIDES(lang, guides=basis.guides))
    if said and not basis.matches:
        said.append(_THE_REST(lang))
    return _GAP(lang).join(said)
