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
SCHEDULED = Phrase(
    "This repeats every {hours:g} hours while the daemon runs, and `hexcoach service install` keeps that running. "
    "`hexcoach config {setting} 0` stops it.",
    "后台服务运行期间，每 {hours:g} 小时会自动再来一次；`hexcoach service install` 可让它常驻。"
    "运行 `hexcoach config {setting} 0` 可停止。",
)
FEED_OFF = Phrase(
    "No feed is followed now. The matches that it gave stay in the corpus's feed folder.",
    "已不再跟随对局源。已获取的对局仍保留在语料目录的 feed 文件夹里。",
)
NEW_KEY_NEEDED = Phrase(
    "Riot refuses the saved key. Get a new one at https://developer.riotgames.com.",
    "Riot 拒绝了已保存的密钥，请到 https://developer.riotgames.com 重新生成。",
)
GET_A_KEY = Phrase(
    "Crawling needs a Riot API key, which is free at https://developer.riotgames.com.",
    "抓取对局需要 Riot API 密钥，可在 https://developer.riotgames.com 免费申请。",
)
NO_MODEL = Phrase("none: the text comes from templates", "无：文字由模板生成")
LABELS = (
    Phrase("file", "文件"),
    Phrase("language", "语言"),
    Phrase("model", "模型"),
    Phrase("model key", "模型密钥"),
    Phrase("Riot key", "Riot 密钥"),
    Phrase("region", "服务器"),
    Phrase("crawl", "自动抓取"),
    Phrase("feed", "对局源"),
)
IS_SET = (Phrase("not set", "未设置"), Phrase("set", "已设置"))
EVERY = (Phrase("only when you run it", "关闭"), Phrase("every {hours:g} hours", "每 {hours:g} 小时"))
