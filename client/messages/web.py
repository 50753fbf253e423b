"""What `hexcoach ui` says in the terminal. The page's own labels are in client/web/static/js/strings.js."""

from ...engine.messages.voice import Phrase

SERVING = Phrase("Your board is at {url}\nPress Ctrl+C to stop.", "棋盘地址： {url}\n按 Ctrl+C 退出。")
