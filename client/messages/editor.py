"""What the language server says for itself."""

from ...engine.messages.voice import Phrase

SHOW_COACHING = Phrase("Show the coaching text", "查看教练建议")
WRITING = Phrase("Writing the coaching text", "正在生成教练建议")
NO_BOARD = Phrase("Open a .tft file first.", "请先打开一个 .tft 文件。")
ITEMS = Phrase("Usual items", "常用装备")
SHARE_OF_BUILDS = Phrase("In {share:.0%} of builds for {unit}", "{unit}的出装中有 {share:.0%} 带它")
