"""What the command line says about saved boards."""

from ...engine.messages.voice import Phrase

NONE_YET = Phrase("No boards yet. `hexcoach ui` makes one.", "还没有棋盘。运行 hexcoach ui 即可创建。")
NAME = Phrase("board", "棋盘")
CHANGED = Phrase("changed", "修改时间")
VERSION = Phrase("version", "版本")
BY = Phrase("from", "来源")
CHANGES = Phrase("changes", "改动")
IS_DELETED = Phrase("deleted", "已删除")
IS_UNSAVED = Phrase("differs from its file", "与文件不一致")
IS_ASIDE = Phrase("set aside", "未采用")
SOURCES = {
    "page": Phrase("browser", "浏览器"),
    "editor": Phrase("editor", "编辑器"),
    "file": Phrase("file", "文件"),
    "mcp": Phrase("AI tool", "AI 工具"),
    "restore": Phrase("restored", "恢复"),
}
RENAMED = Phrase("“{doc}” is now “{to}”.", "“{doc}”已改名为“{to}”。")
DELETED = Phrase(
    "Deleted “{doc}”. `hexcoach boards restore` brings it back.", "已删除“{doc}”。用 hexcoach boards restore 可以找回。"
)
WHICH_VERSION = Phrase(
    "“{doc}” is not deleted. Add the number of a version; `hexcoach boards versions` lists them.",
    "“{doc}”没有被删除。请加上版本号，可用 hexcoach boards versions 查看。",
)
RESTORED = Phrase("Restored “{doc}”.", "已恢复“{doc}”。")
SAVED = Phrase("Saved {doc}.", "已保存 {doc}。")
RELOADED = Phrase("The board is now as in {doc}.", "棋盘已改为 {doc} 中的内容。")
GONE = Phrase(
    "This board was deleted or renamed. Saving the file brings it back.",
    "这个棋盘已被删除或改名。再次保存文件即可恢复。",
)
AHEAD_OF_FILE = Phrase(
    "This advice is for the board with edits that are not in the file.", "以下建议针对的棋盘含有尚未写入文件的修改。"
)
CLASH = Phrase(
    "The file and the board were both changed. This advice is for the board.",
    "文件和棋盘都被修改过。以下建议针对的是棋盘。",
)
PICK = Phrase(
    "Only in the file (-), and only on the board (+):\n{lines}\n"
    'Keep the board: hexcoach boards save "{path}"\nKeep the file:  hexcoach boards reload "{path}"',
    "仅在文件中（-）与仅在棋盘上（+）：\n{lines}\n"
    '保留棋盘：hexcoach boards save "{path}"\n保留文件：hexcoach boards reload "{path}"',
)
