"""What following a feed of matches says."""

from ..voice import Phrase

NO_FEED = Phrase(
    "No feed is set. Give the address of match files with `hexcoach config feed URL`.",
    "还没有设置对局源。请用 `hexcoach config feed 网址` 给出对局文件的地址。",
)
NOT_AN_ADDRESS = Phrase(
    "A feed's address starts with http:// or https://. Files on this computer can simply go in the corpus folder.",
    "对局源的地址要以 http:// 或 https:// 开头。本机上的文件直接放进语料目录即可。",
)
ASKING = Phrase("Asking {address}", "正在访问 {address}")
CHECKING = Phrase("Reading {name}", "正在读取 {name}")
FAILED = Phrase(
    "Could not fetch {address}: {reason}. The matches that you have are kept.",
    "无法获取 {address}：{reason}。已有的对局不受影响。",
)
WORSE = Phrase("it is now damaged or has no matches", "文件已损坏或不再包含对局")
TOO_MUCH = Phrase(
    "the feed has over {files:,} files or {megabytes:,} MB", "对局源超过了 {files:,} 个文件或 {megabytes:,} MB 的上限"
)
NO_MATCHES = Phrase(
    "{address} serves no ranked matches. Give the address of a match file, of a zip or tar archive, "
    "or of a folder's listing; on a code host, that is the raw file or the archive, not the page about it.",
    "{address} 没有提供排位对局。请给出对局文件、zip 或 tar 压缩包、或目录列表的地址；"
    "在代码托管网站上，要用原始文件或压缩包的地址，而不是介绍页面。",
)
CHANGED = Phrase(
    "The feed has {matches:,} ranked matches; files new or changed: {changed:,} of {files:,}. They are in `{folder}`.",
    "对局源共有 {matches:,} 局排位；{files:,} 个文件中有 {changed:,} 个是新的或有更新，已存入 `{folder}`。",
)
UNCHANGED = Phrase(
    "Your copy of the feed is up to date: {matches:,} ranked matches, in `{folder}`.",
    "对局源的副本已是最新：共 {matches:,} 局排位，保存在 `{folder}`。",
)
PARTLY = Phrase(
    " Not all of it could be fetched (failures: {count:,}), starting with {first}.",
    "有 {count:,} 处没有取到，第一处是 {first}。",
)
