"""What any download may say."""

from ..voice import Phrase

DOWNLOADING = Phrase("Downloading {name}", "正在下载 {name}")
TOO_LARGE = Phrase("it is over {megabytes} MB", "文件超过 {megabytes} MB")
TIMED_OUT = Phrase("it took too long", "下载超时")
BAD_PROXY = Phrase(
    "The proxy in all_proxy, https_proxy or http_proxy must start with http://, https://, socks5:// or socks5h://. "
    "Correct it, then run `hexcoach stop` so that the daemon starts with the new one.",
    "all_proxy、https_proxy 或 http_proxy 里的代理地址必须以 http://、https://、socks5:// 或 socks5h:// 开头。"
    "改好后请运行 `hexcoach stop`，让后台服务用新的代理重新启动。",
)
