"""What the indexer says that it is doing."""

from ..voice import Phrase

LOADING = Phrase("Loading the corpus", "正在加载资料库")
READING_NOTES = Phrase("Reading notes", "正在读取笔记")
READING_MATCHES = Phrase("Reading matches", "正在读取对局")
FITTING = Phrase("Fitting Set {set}", "正在学习 S{set} 的对局")
TO_BE_FITTED = Phrase("Set {set} is to be fitted", "S{set} 的对局等待学习")
