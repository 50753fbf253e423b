"""A web page that lists files, as any server makes for a folder."""

from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from ..matches.file_types import MATCH_ENDINGS

MAX_PAGE_BYTES = 4 << 20


def is_page(head: bytes) -> bool:
    return head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def links_below(page: bytes, address: str) -> list[str]:
    """The match files and folders in the page's own folder. A feed never leads elsewhere."""
    parser, folder = _Links(), urljoin(address, ".")
    parser.feed(page.decode(errors="replace"))
    links = []
    for href in parser.hrefs:
        with suppress(ValueError):
            link = urldefrag(urljoin(address, href)).url
            path = unquote(urlsplit(link).path).lower()
            is_folder = link.endswith("/") and link != folder
            is_hidden = "/." in "/" + unquote(link.removeprefix(folder)).replace("\\", "/")
            if link.startswith(folder) and not is_hidden and (is_folder or path.endswith(MATCH_ENDINGS)):
                links.append(link)
    return list(dict.fromkeys(links))


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.hrefs: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and (href := dict(attrs).get("href")):
            self.hrefs.append(href)
