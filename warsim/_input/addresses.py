"""Split a URL into its server, its page and its parameters."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from warsim._errors import MAX_TEXT, did_you_mean, join_words, quote, refusal
from warsim._input.notices import Notice
from warsim._input.pages import HOME, PAGES

# Room for a class's games, a full deck of hands, and as many pins of them as there can be.
MAX_LINK = 10 * MAX_TEXT

Params = Iterable[tuple[str, str]]

# The names of parameters that mean nothing to warsim: what chats, mailers and advertisers add to
# a link, and Streamlit's options for embeds. The static site's scripts use this pattern too.
IGNORED_PARAMETER = re.compile(
    "utm_.*|(fb|g|d|ms|tw|tt|y)clid|[gw]braid|gad_.*|srsltid|_ga|_gl|igsh|igshid|mibextid|si|trk"
    "|li_fat_id|ref_src|mc_[ce]id|_hsenc|_hsmi|mkt_tok|authuser|usp|embed_options"
)

_BARE_HOST = re.compile(r"(localhost|[\w-]+(\.[\w-]+)+)(:[0-9]+)?(?=[/?]|$)|[\w-]+:[0-9]+\b")


class Address(NamedTuple):
    base: str | None  # the dashboard's own address, if the text names a web server
    page: str
    params: list[tuple[str, str]]
    names_a_page: bool
    doubt: Notice | None  # the last part of the path may be a misspelt page


def read_address(url: str) -> Address:
    """Parse a whole link, or just its query. Nothing is fetched."""
    parts = _split(url)
    folder, _, last = parts.path.rstrip("/").rpartition("/")
    page, doubt = find_page(last)
    names_a_page = bool(last) and not doubt
    if doubt:  # a server may sit under a path of its own, such as /war
        folder = parts.path.rstrip("/")
        if parts.path.endswith("/") or not did_you_mean(last, PAGES):
            doubt = None
    base = None
    if parts.scheme in ("http", "https") and parts.netloc:
        host = parts.netloc.rpartition("@")[2]  # a password must not be passed on
        base = f"{parts.scheme}://{host}{folder}"
    return Address(base, page, parse_qsl(parts.query, keep_blank_values=True), names_a_page, doubt)


def find_page(path: str) -> tuple[str, Notice | None]:
    """Return the page that a path's last part names, or else the home page and a notice."""
    last = unquote(path).strip("/").rpartition("/")[2]
    if "=" in last:
        start, _, rest = last.partition("&")
        page = _page_named(start)
        meant = f"{start}?{rest}" if page else f"?{last.lstrip('&')}"
        text = f"/{quote(last)}: settings follow a question mark, as in /{quote(meant)}."
        return page or HOME, Notice(text, text)
    if page := _page_named(last):
        return page, None
    hint = did_you_mean(last, PAGES) or f" The pages are {join_words(PAGES, 'and')}."
    text = f"There is no page called {quote(last)}.{hint}"
    return HOME, Notice(text, text)


def check_base(name: str, text: str) -> str:
    """Validate a dashboard's address, and return it with no slash at its end."""
    try:
        parts = urlsplit(text)
        is_server = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_server = False
    if not is_server or not text.isprintable() or {"?", "#", " "} & set(text):
        raise refusal(name, text, "must be an address such as https://example.org/war.")
    return text.rstrip("/")


def is_local(base: str) -> bool:
    """Whether the address is a loopback one, which other computers cannot open."""
    host = urlsplit(base).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _page_named(word: str) -> str | None:
    """Return the page with this name or title, ignoring case, spaces and dashes, or None."""
    if word.lower() in ("", "home"):
        return HOME
    for name, page in PAGES.items():
        if _letters(word) in (_letters(name), _letters(page.title)):
            return name
    return None


def _letters(name: str) -> str:
    """Lower-case a name, and remove its spaces, dashes and underscores."""
    return re.sub(r"[-_ ]", "", name.lower())


def _split(url: str) -> SplitResult:
    """Clean up a pasted link and split it, or raise `SettingError` if it is not a link."""
    if len(url) > MAX_LINK:
        raise refusal("link", url, f"{len(url):,} characters is over the limit of {MAX_LINK:,}.")
    # E-mail puts a link in angle brackets, cmd.exe keeps single quotes, and HTML escapes `&`.
    text = re.sub("&(amp;|#0*38;)+", "&", url.strip().strip("<>'\""))
    if _BARE_HOST.match(text):
        text = f"http://{text}"
    elif "?" not in text and "://" not in text and "=" in text:
        text = f"?{text}"
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if not (parts.netloc or parts.query):
        raise refusal("link", url, "must be a link, such as http://localhost:8501/?cards_down=3.")
    if "=" in parts.path:
        raise refusal("link", url, "its settings must follow a question mark.")
    return parts
