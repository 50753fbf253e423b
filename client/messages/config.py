"""What `hexcoach config` says."""

from ...engine.messages.voice import Phrase

ASK_KEY = Phrase("Key for {server} (it is not shown{blank}): ", "请输入 {server} 的密钥（不会显示{blank}）：")
BLANK_KEEPS = Phrase("; Enter keeps the present one", "；直接回车则保留现有密钥")
BLANK_IS_NONE = Phrase("; Enter for none", "；没有就直接回车")
NO_KEY_GIVEN = Phrase("No key was given, so nothing has changed.", "没有输入密钥，设置未改动。")
NOT_A_KEY = Phrase(
    "That is not a key: a key is one word of plain characters. Nothing has changed.",
    "这不是密钥：密钥只含英文字符，中间没有空格。设置未改动。",
)
KEY_IN_COMMAND = Phrase(
    "A key on the command line stays in your shell's history. Leave it out, and you will be asked for it.",
    "写在命令行里的密钥会留在历史记录中。请去掉它，随后会提示你输入。",
)
KEY_DROPPED = Phrase("The old key was for another endpoint, and is removed.", "旧密钥属于另一个服务地址，已删除。")
NEEDS = Phrase("`hexcoach config {setting}` needs {what}.", "`hexcoach config {setting}` 需要 {what}。")
MODEL_FIRST = Phrase(
    "Choose a model first, such as with `hexcoach config deepseek`.", "请先选择模型，例如 `hexcoach config deepseek`。"
)
SAVED = Phrase("Saved in {path}.", "已保存到 {path}。")
TRYING = Phrase("Trying {model} at {server}", "正在测试 {server} 上的 {model}")
MODEL_WORKS = Phrase("It answers ({tokens} tokens).", "模型可用（{tokens} 个 token）。")
NO_MODEL = Phrase("none: the text comes from templates", "无：文字由模板生成")
LABELS = (
    Phrase("file", "文件"),
    Phrase("language", "语言"),
    Phrase("model", "模型"),
    Phrase("model key", "模型密钥"),
    Phrase("Riot key", "Riot 密钥"),
    Phrase("region", "服务器"),
    Phrase("crawl", "自动抓取"),
)
IS_SET = (Phrase("not set", "未设置"), Phrase("set", "已设置"))
EVERY = (Phrase("only when you run it", "关闭"), Phrase("every {hours:g} hours", "每 {hours:g} 小时"))
