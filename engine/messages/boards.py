"""What the daemon says about the boards that it keeps."""

from .voice import Phrase

NO_BOARD = Phrase("There is no board named “{doc}”.", "没有名为“{doc}”的棋盘。")
NO_VERSION = Phrase("“{doc}” has no version {version}.", "“{doc}”没有版本 {version}。")
NAME_TAKEN = Phrase("There is already a board named “{doc}”.", "已经有名为“{doc}”的棋盘了。")
TOO_MANY = Phrase("At most {most:,} boards can be kept. Delete some first.", "最多保存 {most:,} 个棋盘，请先删除一些。")
MOVED_ON = Phrase("“{doc}” was changed elsewhere, so nothing was replaced.", "“{doc}”已在别处被修改，因此没有覆盖。")
NO_FILE = Phrase("“{doc}” was not opened from a file.", "“{doc}”不是从文件打开的。")
NOT_A_FILE = Phrase("{doc} is not the full path of a file.", "{doc} 不是文件的完整路径。")
FILE_TOO_LARGE = Phrase("{doc} is over the limit of {most:,} bytes.", "{doc} 超过了 {most:,} 字节的上限。")
FILE_CHANGED = Phrase("{doc} has changed on disk, so it was not overwritten.", "{doc} 在磁盘上已有改动，因此没有覆盖。")
READ_ONLY = Phrase("{doc} is read-only.", "{doc} 是只读文件。")
NOT_STORED = Phrase(
    "Boards cannot be stored, so this change lasts only until hexcoach stops: {reason}",
    "棋盘无法写入磁盘，这次修改只保留到 hexcoach 退出为止：{reason}",
)
