"""What the language server says for itself."""

from ...engine.messages.voice import Phrase

SHOW_COACHING = Phrase("Show the coaching text", "查看教练建议")
WRITING = Phrase("Writing the coaching text", "正在生成教练建议")
NO_BOARD = Phrase("Open a .tft file first.", "请先打开一个 .tft 文件。")
ITEMS = Phrase("Usual items", "常用装备")
SHARE_OF_BUILDS = Phrase("In {share:.0%} of builds for {unit}", "{unit}的出装中有 {share:.0%} 带它")
TOOK_UNSAVED = Phrase(
    "{name} has edits from elsewhere that are not saved yet. Undo goes back to the file.",
    "{name} 在别处有尚未保存的修改。撤销即可回到文件中的内容。",
)
PICK = Phrase(
    "{name} was also changed elsewhere. Pick one with a code action.",
    "{name} 在别处也被修改了，请通过代码操作选择保留哪一个。",
)
CONFLICT = Phrase(
    "This board was also changed elsewhere. Pick one with a code action. Only here (-), and only there (+):\n{lines}",
    "这个棋盘在别处也被修改了，请通过代码操作选择保留哪一个。仅在此处（-）与仅在别处（+）：\n{lines}",
)
KEEP_MINE = Phrase("Keep my text", "保留我的内容")
USE_OTHER = Phrase("Use the board from elsewhere", "改用别处的棋盘")
PLAN = Phrase("This turn", "本回合")
PLAN_HINT = Phrase("Steps this turn: {steps}", "本回合 {steps} 步")
PLACES = Phrase("Estimated final place: {choices}", "预计最终名次：{choices}")
CHOICE = {
    "roll": Phrase("{place:.2f} rolling to {gold} gold", "搜到剩 {gold} 金币 {place:.2f}"),
    "level": Phrase("{place:.2f} going to level {level}", "升到 {level} 级 {place:.2f}"),
    "save": Phrase("{place:.2f} saving", "存钱 {place:.2f}"),
}
