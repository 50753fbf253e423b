"""Why a call to the model failed, or cannot be made."""

from ..voice import Phrase

UNREACHABLE = Phrase("cannot reach {server}", "无法连接 {server}")
CONNECTION_LOST = Phrase("lost the connection to {server}", "与 {server} 的连接中断")
REPORTED = Phrase("{server} reported an error: {said}", "{server} 报错：{said}")
NOT_A_STREAM = Phrase(
    "{server} sent something that is not a chat completion stream", "{server} 返回的不是对话补全的流式数据"
)
CUT_SHORT = Phrase("the answer from {server} was cut short{reason}", "{server} 的回答中途断了{reason}")
REDIRECTS = Phrase(
    "{server} redirects elsewhere, and keys follow no redirect: correct base_url",
    "{server} 跳转到了别处，而密钥不会跟随跳转：请修改 base_url",
)
KEY_REFUSED = Phrase(
    "{server} refused the key (HTTP 401): set it with `hexcoach config key`",
    "{server} 拒绝了密钥（HTTP 401）：请用 `hexcoach config key` 重新设置",
)
HTTP_STATUS = Phrase("{server} answered HTTP {status}{said}", "{server} 返回 HTTP {status}{said}")
NOT_FOUND = Phrase(
    "{server} answered HTTP 404{said} (check base_url and model)",
    "{server} 返回 HTTP 404{said}（请检查 base_url 和 model）",
)
NO_TEXT = Phrase(
    "the model gave no text; if it is a thinking model, choose one that is not",
    "模型没有给出文字；如果是思考型模型，请换一个非思考型的",
)
SILENT = Phrase(
    "the model gave no text within {seconds:g} s ({setting} under [llm])",
    "模型在 {seconds:g} 秒内没有给出文字（见 [llm] 下的 {setting}）",
)
UNFINISHED = Phrase(
    "the model did not finish within {seconds:g} s ({setting} under [llm])",
    "模型在 {seconds:g} 秒内没有写完（见 [llm] 下的 {setting}）",
)
NO_CONNECTION = Phrase(
    "cannot set up a connection ({cause}): check base_url and any proxy",
    "无法建立连接（{cause}）：请检查 base_url 和代理设置",
)

NO_MODEL = Phrase("no model is set up: see `hexcoach config --help`", "还没有设置模型：见 `hexcoach config --help`")
BAD_PRESET = Phrase("[llm] preset must be one of {known}", "[llm] 的 preset 只能是 {known} 之一")
NEEDS_URL = Phrase(
    "[llm] needs a preset, or a base_url that starts with http:// or https://",
    "[llm] 需要 preset，或以 http:// 或 https:// 开头的 base_url",
)
NEEDS_MODEL = Phrase("[llm] needs a model", "[llm] 缺少 model")
BAD_KEY = Phrase(
    "[llm] api_key has characters that no key has: paste it again with `hexcoach config key`",
    "[llm] 的 api_key 里有不该出现的字符：请用 `hexcoach config key` 重新粘贴",
)
OTHERS_KEY = Phrase(
    "[llm] api_key was set for another endpoint: set this one's with `hexcoach config key`",
    "[llm] 的 api_key 属于另一个服务地址：请用 `hexcoach config key` 重新设置",
)
NEEDS_KEY = Phrase(
    "[llm] needs an api_key: set it with `hexcoach config key`", "[llm] 缺少 api_key：请用 `hexcoach config key` 设置"
)
