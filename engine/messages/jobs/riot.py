"""What the crawler says, and what can go wrong with Riot's API or a match file."""

from ..voice import Phrase

NO_KEY = Phrase(
    "This needs a Riot API key. Get one at https://developer.riotgames.com, then run `hexcoach config riot-key`,"
    " or `hexcoach crawl --every 12` to give the key, crawl and set a schedule at once.",
    "需要 Riot API 密钥。请到 https://developer.riotgames.com 申请，然后运行 `hexcoach config riot-key`；"
    "或运行 `hexcoach crawl --every 12`，一步完成填写密钥、抓取和定时。",
)
BAD_KEY = Phrase(
    "The Riot key has characters that no key has. Paste it again with `hexcoach config riot-key`.",
    "Riot 密钥里有不该出现的字符。请用 `hexcoach config riot-key` 重新粘贴。",
)
KEY_REFUSED = Phrase(
    "Riot refused the key (HTTP {status}). A development key expires after 24 hours: get a new one at"
    " https://developer.riotgames.com, then run `hexcoach config riot-key`.",
    "Riot 拒绝了密钥（HTTP {status}）。开发密钥 24 小时就会过期：请到 https://developer.riotgames.com 重新生成，"
    "然后运行 `hexcoach config riot-key`。",
)
BAD_BASE_URL = Phrase("[riot] base_url is not a web address.", "[riot] base_url 不是有效的网址。")
NO_CONNECTION = Phrase("no connection", "无法连接")
UNREADABLE = Phrase("an answer that cannot be read", "返回的内容无法解析")
RIOT_FAILED = Phrase(
    "Riot's API keeps failing ({cause}). Try again later.", "Riot API 持续出错（{cause}），请稍后再试。"
)
LONG_WAIT = Phrase(
    "Riot's rate limit allows no call for {minutes} minutes. Try again then.",
    "已达到 Riot 的频率限制，请 {minutes} 分钟后再试。",
)
UNKNOWN_REGION = Phrase("There is no region “{name}”. Choose from {known}.", "没有“{name}”这个服务器。可选：{known}。")
NO_CHINA = Phrase(
    "Riot's API does not cover mainland China. Try kr or tw2.",
    "Riot API 不提供国服数据，可以改用 kr（韩服）或 tw2（台服）。",
)
EMPTY_LADDER = Phrase(
    "The {region} ladder is empty down to Gold. The set may have only just begun.",
    "{region} 的天梯从王者到黄金都没有玩家，可能赛季刚刚开始。",
)

BUSY = Phrase("A crawl is running already.", "已经有一个抓取任务在运行。")
READING_LADDER = Phrase("Reading the {region} ladder", "正在读取 {region} 天梯")
FETCHING = Phrase("Fetching {region} matches", "正在抓取 {region} 对局")
WAITING = Phrase("Waiting {seconds:.0f} s, as Riot asks", "按 Riot 的要求等待 {seconds:.0f} 秒")
CRAWLED = Phrase(
    "New matches: {fetched:,}, of which {ranked:,} are ranked. They are in `{folder}`.",
    "新抓取 {fetched:,} 局，其中排位 {ranked:,} 局，已存入 `{folder}`。",
)
NOTHING_NEW = Phrase("These players have no new matches.", "这些玩家没有新的对局。")
SKIPPED = Phrase(" Riot listed {skipped:,} more that it could not give.", "另有 {skipped:,} 局 Riot 列出了却取不到。")
KEPT = Phrase(" The {fetched:,} matches fetched so far are kept.", "已抓取的 {fetched:,} 局都已保存。")
CANNOT_SAVE = Phrase("Cannot save matches in {folder}: {reason}.", "无法把对局存入 {folder}：{reason}。")
KEY_WORKS = Phrase("Riot accepts the key.", "Riot 密钥可用。")

FETCHING_GAMES = Phrase("Fetching games", "正在获取对局")
REVIEWING_GAMES = Phrase("Reviewing games", "正在复盘")
BAD_PLAYER = Phrase("Give a match file, or a player as Name#Tag.", "请给出对局文件，或“名字#编号”形式的玩家。")
UNKNOWN_PLAYER = Phrase("Riot knows no player {player}.", "Riot 查不到玩家 {player}。")
NO_GAMES = Phrase(
    "{player} has no recent ranked or normal games in a set that hexcoach knows.",
    "{player} 最近没有已知赛季的排位或匹配对局。",
)
NO_SUCH_SET = Phrase(
    "There is no data for Set {set}. `hexcoach update` fetches a new set.",
    "没有 S{set} 的数据。可以用 `hexcoach update` 获取新赛季。",
)
NO_LOBBY = Phrase(
    "There is no lobby to review: the match was aborted, or has fewer than two players with units and a place.",
    "没有可复盘的对局：对局已中止，或者有弈子和名次的玩家不足两人。",
)
NO_SUCH_PLACE = Phrase("Nobody finished in place {place}.", "没有第 {place} 名的玩家。")
NOT_IN_MATCH = Phrase("{player} is not in this match. Its players: {names}.", "这局里没有 {player}。玩家有：{names}。")
NO_NAMES = Phrase(
    "This match has no player names. Pick the seat by its place instead.", "这局数据里没有玩家名字，请改用名次来指定。"
)
