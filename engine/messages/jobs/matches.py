"""What the match reader says about the things that it leaves out."""

from ..voice import Phrase

IN_ENTRY = Phrase("entry {number:,}: {fault}", "第 {number:,} 条：{fault}")
IN_LINE = Phrase("line {number:,}: {fault}", "第 {number:,} 行：{fault}")
IN_FILE = Phrase("{name}: {fault}", "{name}：{fault}")
AND_MORE = Phrase("{fault}, and {count:,} more", "{fault}，另有 {count:,} 处")

BROKEN_JSON = Phrase("broken JSON", "JSON 已损坏")
BROKEN_CSV = Phrase("broken CSV ({cause})", "CSV 已损坏（{cause}）")
NO_MATCH = Phrase(
    "not a Riot match: it has neither `participants`, nor `placement` with `units`",
    "不是对局数据：既没有 `participants`，也没有 `placement` 和 `units`",
)
MISSING_FIELD = Phrase("`{field}` is missing", "缺少 `{field}`")
BAD_FIELD = Phrase("a field is wrong ({cause})", "字段有误（{cause}）")
BAD_VALUE = Phrase("`{field}` cannot be {value}", "`{field}` 不能是 {value}")
UNCLEAR_DATE = Phrase(
    "`{field}` is {value}, where day and month could be either way round; write it as year-month-day",
    "`{field}` 是 {value}，分不清日和月，请写成“年-月-日”",
)

CANNOT_OPEN = Phrase("cannot be opened ({cause})", "无法打开（{cause}）")
DAMAGED_ARCHIVE = Phrase("the compressed data is cut short or damaged", "压缩数据不完整或已损坏")
LOCKED_MEMBER = Phrase(
    "has a password, or is packed in an unusual way; unpack it first", "有密码或压缩方式特殊，请先解压"
)
NESTED_ARCHIVE = Phrase("an archive inside an archive; unpack it first", "压缩包里还有压缩包，请先解压")
NO_MATCH_FILES = Phrase("the archive holds no match file", "压缩包里没有对局文件")
OTHER_FILE = Phrase("not a match file", "不是对局文件")
TOO_LARGE = Phrase("larger than {gigabytes} GB; split it", "超过 {gigabytes} GB，请拆分")
TOO_MANY_MEMBERS = Phrase("holds over {most:,} files; split it", "包含的文件超过 {most:,} 个，请拆分")
EXPANDS = Phrase("expands more than {times} times", "解压后膨胀超过 {times} 倍")
MOSTLY_JUNK = Phrase("over {most:,} entries in a row that are not matches", "连续 {most:,} 条以上都不是对局")

EMPTY_FILE = Phrase("it is empty", "内容为空")
CANNOT_REVIEW = Phrase("There is nothing to review: {faults}.", "没有可以复盘的对局：{faults}。")
TOO_MANY = Phrase(
    "A review takes at most {most} matches, and this is more. Give it fewer files, or a shorter export.",
    "一次最多复盘 {most} 局，这里超出了。请少选几个文件，或少导出几局。",
)
LEFT_OUT = Phrase("Left out", "已略过")
REPEATED = Phrase("Repeats of a match: {count:,}.", "重复的对局：{count:,} 局。")
