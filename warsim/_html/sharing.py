"""What the Share dialog holds."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from warsim._html.markup import joined, tag
from warsim._input.addresses import check_base
from warsim._input.environment import share_url
from warsim._input.links import Link
from warsim._words.numbers import counted

EMBED_HEIGHT = 640


def share_dialog(link: Link, base: str, *, paused: bool) -> Markup:
    url = link.url(base)
    words = [
        tag("p", "This link shows the same numbers to whoever opens it."),
        _copyable(url, "Link"),
    ]
    if paused:
        held = f"The page is paused, so the link holds its {counted(link.games, 'game')}."
        words.append(tag("p", held, class_="note"))
    if is_local(base):
        words.append(_local_warning())
    save = tag("button", "Save this page", data_download="page.html")
    offline = "One file that opens without a server. You can e-mail it or put it on a website."
    return tag(
        "div",
        tag("button", "✕", class_="quiet close", aria_label="Close", data_close=True),
        tag("h3", "Share this view"),
        tag("div", tag("div", *words), _qr_code(url), class_="beside"),
        tag("div", save, tag("span", offline, class_="note"), class_="row"),
        _folded("Put it in a blog or a slide", _copyable(embed_snippet(url), "Code to embed")),
        _folded("Open a link from another warsim", _paste_form()),
    )


def embed_snippet(url: str) -> str:
    source = f"{url}{'&' if '?' in url else '?'}embed=true"
    frame = tag(
        "iframe", src=source, title="warsim", width="100%", height=EMBED_HEIGHT, style="border: 0"
    )
    return str(frame)  # plain text again, since it is shown and not obeyed


def public_base(base: str) -> str:
    """The address at which others reach the dashboard that this browser reaches at `base`."""
    # Community Cloud shows an app in a frame, whose own address ends like this.
    base = check_base("address", base).removesuffix("/~/+")
    return (share_url() or base) if is_local(base) else base


def is_local(base: str) -> bool:
    """Whether the address means “this computer” to whoever opens it."""
    host = urlsplit(base).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _local_warning() -> Markup:
    advice = joined(
        "This address works only on this computer. To reach phones in the room, start warsim with ",
        tag("code", "warsim --lan"),
        ". To reach anyone else, save the page and send the file.",
    )
    return tag("div", tag("p", advice), class_="notice")


def qr_image(url: str) -> Markup | None:
    """None if the link is too long for one."""
    try:
        code = segno.make_qr(url, error="l")
    except segno.DataOverflowError:
        return None
    source = code.svg_data_uri(light="white", omitsize=True)
    return tag("img", src=source, alt="QR code of the link")


def _qr_code(url: str) -> Markup:
    if (image := qr_image(url)) is None:
        return tag("p", "This link is too long for a QR code.", class_="note")
    return tag("button", image, tag("span", "Fill the screen"), class_="qr", data_enlarge=True)


def _copyable(text: str, label: str) -> Markup:
    box = tag("input", value=text, readonly=True, aria_label=label)
    copy = tag("button", "Copy", class_="primary", aria_live="polite", data_copy=True)
    return tag("div", box, copy, class_="row")


def _paste_form() -> Markup:
    box = tag("input", placeholder="Paste it here", required=True, aria_label="Link to open")
    row = tag("div", box, tag("button", "Open"), class_="row")
    anyway = tag("button", "Open it anyway", hidden=True, data_sure=True)
    return tag("form", row, tag("p", role="alert"), anyway)


def _folded(label: str, inside: Markup) -> Markup:
    return tag("details", tag("summary", label), tag("div", inside))
