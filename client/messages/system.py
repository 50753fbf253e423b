"""What the commands about the daemon itself say: start, stop, service, status, doctor and trace."""

from ...engine.messages.voice import Phrase

RUNNING = Phrase("hexcoach {version} is running", "hexcoach {version} 正在运行")
STOPPED = Phrase("hexcoach has stopped", "hexcoach 已停止")
NOT_RUNNING = Phrase("the daemon is not running", "后台服务没有运行")
NOT_INSTALLED = Phrase("not installed", "未安装")
SERVICE_RUNS = Phrase("installed at {location}; running", "已安装到 {location}，正在运行")
SERVICE_WAITS = Phrase("installed at {location}; it starts at the next login", "已安装到 {location}，下次登录时启动")

DAEMON, CLIENTS, AGENTS = Phrase("daemon", "后台"), Phrase("clients", "客户端"), Phrase("agents", "模块")
CORPUS, WORKING, LEFT_OUT = Phrase("corpus", "资料库"), Phrase("working", "处理中"), Phrase("left out", "未采用")
SET, MODEL, PROBLEM = Phrase("set {set}", "S{set}"), Phrase("model", "模型"), Phrase("problem", "问题")
UPTIME = Phrase(
    "{status.version}, pid {status.pid}, up {minutes:.0f} min",
    "{status.version}，进程 {status.pid}，已运行 {minutes:.0f} 分钟",
)
AS_A_SERVICE = Phrase(", as a service", "，常驻")
FOLLOWING = Phrase(
    "{status.clients}, with {status.subscriptions} subscriptions to {docs} boards",
    "{status.clients} 个，{status.subscriptions} 个订阅，{docs} 个棋盘",
)
CONTENTS = Phrase(
    "{corpus.files:,} files: {corpus.matches:,} matches and {corpus.passages:,} note passages",
    "{corpus.files:,} 个文件：{corpus.matches:,} 场对局，{corpus.passages:,} 段笔记",
)
PRIVATE_NOTES = Phrase(
    "{count:,} of the passages are private: only your own search or --topic reaches them",
    "其中 {count:,} 段与游戏无关，只有你自己的 search 或 --topic 会用到",
)
LOADING = Phrase("still loading; answers wait until it is done", "仍在加载，完成后才会回答")
WAITING_FOR_CORPUS = Phrase("Waiting for the corpus to load: {doing}", "正在等待资料库加载：{doing}")
FROM_STARTER = Phrase("{matches:,} matches up to {newest} (starter)", "{matches:,} 场对局，截至 {newest}（自带数据）")
FROM_CORPUS = Phrase("{matches:,} matches up to {newest} (corpus)", "{matches:,} 场对局，截至 {newest}（资料库）")
FROM_PACK = Phrase("no matches yet", "暂无对局")
OUTWEIGHED = Phrase(
    "your {count:,} matches wait: the starter data is still the better guide",
    "你的 {count:,} 场对局暂未启用：目前自带数据更可靠",
)
SPENT = Phrase(
    "{model.model}: {model.calls} calls, {model.tokens:,} tokens, cost {model.cost:.4f}",
    "{model.model}：调用 {model.calls} 次，{model.tokens:,} 个 token，费用 {model.cost:.4f}",
)
# On the wire and in caches, a reason for leaving out is its English words.
_REASONS_ZH = {
    "normal game": "匹配模式",
    "Hyper Roll": "狂暴模式",
    "Double Up": "双人作战",
    "event, revival or PvE queue": "活动、返场或人机模式",
    "aborted": "对局中止",
    "bots in the lobby": "对局里有电脑玩家",
    "a player with no units": "有玩家没有弈子",
    "placements missing or repeated": "名次缺失或重复",
    "set unknown": "赛季不明",
    "duplicate": "重复",
    "not a Riot match": "不是 Riot 对局数据",
    "broken JSON": "JSON 损坏",
    "unreadable file": "文件无法读取",
    "unreadable note": "笔记无法读取",
    "file of another type": "其他类型的文件",
}


def why_left_out(reason: str) -> Phrase:
    return Phrase(reason, _REASONS_ZH.get(reason, reason))


OK, NOTE, FAULT = Phrase("ok", "正常"), Phrase("note", "提示"), Phrase("FAULT", "故障")
SETTINGS = Phrase("settings: {path}", "设置：{path}")
DEFAULTS = Phrase("settings: the defaults", "设置：默认值")
BAD_SETTINGS = Phrase(
    "{fault}. Correct that line; until then commands give no advice.",
    "{fault}。请改正这一行；在此之前，命令不会给出建议。",
)
READABLE = Phrase(
    "other users can read {path}. Run: chmod 600 '{path}'", "其他用户可以读取 {path}。请运行：chmod 600 '{path}'"
)
SEE_LOGS = Phrase("{fault}. See `hexcoach logs`.", "{fault}。详见 `hexcoach logs`。")
NO_RIOT_KEY = Phrase(
    "no Riot key, so `crawl` cannot fetch matches. `hexcoach config --help` shows how to add one.",
    "没有 Riot 密钥，`crawl` 无法抓取对局。可用 `hexcoach config riot-key` 添加。",
)
AT_LOGIN = Phrase("starts at login: {location}", "登录时启动：{location}")
NEEDS_SERVICE = Phrase(
    "a schedule is set, but it runs only while the daemon does. Run: hexcoach service install",
    "设置了定时任务，但它只在后台服务运行时执行。请运行：hexcoach service install",
)
NOT_ON_PATH = Phrase(
    "`hexcoach` is not on PATH; give editors this command: {python} -m hexcoach",
    "`hexcoach` 不在 PATH 里；编辑器里请填这条命令：{python} -m hexcoach",
)
UNWRITABLE = Phrase(
    "cannot write in {folder}: {reason}. Fix that, or set HEXCOACH_HOME elsewhere.",
    "无法写入 {folder}：{reason}。请修复，或把 HEXCOACH_HOME 设到别处。",
)
DISK_FULL = Phrase("only {free} MB are free for {folder}. Make room.", "{folder} 只剩 {free} MB 空间，请清理。")
ANSWERS = Phrase(
    "daemon {version} answers, with {agents} agents and sets {sets}",
    "后台服务 {version} 正常，{agents} 个模块，赛季 {sets}",
)
CORPUS_FILES = Phrase(
    "corpus: {corpus.files} files in {corpus.folder}", "资料库：{corpus.folder} 里有 {corpus.files} 个文件"
)
NO_MATCHES = Phrase(
    "no matches for Set {set}, so its advice rests on traits and written comps. Run: hexcoach crawl",
    "S{set} 暂无对局，建议只根据羁绊和现成的阵容。请运行：hexcoach crawl",
)
NO_MODEL = Phrase(
    "no model, so the text comes from templates. `hexcoach config --help` shows how to add one.",
    "没有设置模型，文字由模板生成。添加方法见 `hexcoach config --help`。",
)
MODEL_ANSWERS = Phrase("model {model} answers", "模型 {model} 可用")
MODEL_FAULT = Phrase("model: {fault}. Check it with `hexcoach config`.", "模型：{fault}。可用 `hexcoach config` 查看。")

NO_RUNS = Phrase(
    "No runs yet: try `hexcoach brief` or `hexcoach ask`.", "还没有记录：试试 `hexcoach brief` 或 `hexcoach ask`。"
)
RUN = Phrase(
    "Run {run.id}, {run.started}, {run.kind}: {run.subject}", "第 {run.id} 次，{run.started}，{run.kind}：{run.subject}"
)
RUN_COLUMNS = Phrase("run|started|kind|subject|ms|tokens|cost|outcome", "编号|开始时间|类型|主题|毫秒|token|费用|结果")
STEP_COLUMNS = Phrase("agent|at ms|ms|tokens|cost|outcome|sent", "角色|开始（毫秒）|毫秒|token|费用|结果|发出的消息")
