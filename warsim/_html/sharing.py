"""HTML for sharing a view: the Share dialog, QR codes, and a sheet to print for a class."""

from dataclasses import replace

import segno
from markupsafe import Markup

from warsim._html.markup import joined, tag
from warsim._input.addresses import check_base, is_local
from warsim._input.environment import share_url
from warsim._input.links import Link
from warsim._input.pages import PAGES, option_labels
from warsim._pages.common.blocks import Handout
from warsim._words.numbers import counted

EMBED_HEIGHT = 640
SHEET_ROWS, GAMES_PER_ROW = 15, 6


def share_dialog(link: Link, base: str, *, paused: bool) -> Markup:
    """Return the Share dialog's content: the link, its QR code, and other ways to pass it on."""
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
        _folded("Put it in a blog or a slide", _embedding(link, base)),
        _folded("Open a link from another warsim", _paste_form()),
    )


def _embedding(link: Link, base: str) -> Markup:
    """Return the dialog's part for a blog: a choice of slider, the code to paste and a preview."""
    preview = tag(
        "iframe",
        # Relative, since this browser may be unable to reach the public address.
        data_path=embed_url(link.url(".")),
        data_key=link.url(""),  # a new frame for a new address, or Back would get an extra step
        title="Preview of what your readers will get",
        height=EMBED_HEIGHT,
        loading="lazy",
    )
    return joined(
        _slider_menu(link),
        _copyable(embed_snippet(link.url(base)), "Code to embed"),
        tag("p", "Paste that code into your page. Your readers will get this:", class_="note"),
        preview,
    )


def _slider_menu(link: Link) -> Markup:
    """Return the menu for the `slider` setting, if the page has one."""
    if (setting := PAGES[link.page].view.get("slider")) is None:
        return Markup()
    chosen = link.view.get("slider", setting.default)
    options = (
        tag("option", label, value=word, selected=word == chosen)
        for word, label in option_labels(setting).items()
    )
    return tag("label", tag("span", setting.label), tag("select", *options), class_="field")


def embed_url(url: str) -> str:
    """Return the URL with `embed=true` added."""
    return f"{url}{'&' if '?' in url else '?'}embed=true"


def embed_snippet(url: str) -> str:
    """Return the `iframe` code that shows this URL in another page."""
    size = {"width": "100%", "height": EMBED_HEIGHT}
    frame = tag("iframe", src=embed_url(url), title="warsim", **size, style="border: 0")
    return str(frame)  # plain text again, since it is shown and not obeyed


def public_base(base: str) -> str:
    """Return the dashboard's URL for other people, given the one that this browser uses."""
    # Community Cloud shows an app in a frame, whose own address ends like this.
    base = check_base("address", base).removesuffix("/~/+")
    return (share_url() or base) if is_local(base) else base


def _local_warning() -> Markup:
    advice = joined(
        "This address works only on this computer. To reach phones in the room, start warsim with ",
        tag("code", "warsim --lan"),
        ". To reach anyone else, save the page and send the file.",
    )
    return tag("div", tag("p", advice), class_="notice")


def qr_image(url: str) -> Markup | None:
    """Return the URL as a QR code image, or None if it is too long for one."""
    try:
        code = segno.make_qr(url, error="l")
    except segno.DataOverflowError:
        return None
    source = code.svg_data_uri(light="white", omitsize=True)
    return tag("img", src=source, alt="QR code of the link")


def _qr_code(url: str) -> Markup:
    """Return the QR code as a button that enlarges it."""
    if (image := qr_image(url)) is None:
        return tag("p", "This link is too long for a QR code.", class_="note")
    return tag("button", image, tag("span", "Fill the screen"), class_="qr", data_enlarge=True)


def _copyable(text: str, label: str) -> Markup:
    """Return a read-only box of text with a Copy button."""
    box = tag("input", value=text, readonly=True, aria_label=label)
    copy = tag("button", "Copy", class_="primary", aria_live="polite", data_copy=True)
    return tag("div", box, copy, class_="row")


def _paste_form() -> Markup:
    """Return the form for opening a link from another server."""
    box = tag("input", placeholder="Paste it here", required=True, aria_label="Link to open")
    row = tag("div", box, tag("button", "Open"), class_="row")
    anyway = tag("button", "Open it anyway", hidden=True, data_sure=True)
    return tag("form", row, tag("p", role="alert"), anyway)


def _folded(label: str, inside: Markup) -> Markup:
    return tag("details", tag("summary", label), tag("div", inside))


def handout(block: Handout, rules: Markup) -> Markup:
    """Return a print button, and the score sheet that it prints. The sheet shows only on paper."""
    games = (tag("th", f"Game {number}") for number in range(1, GAMES_PER_ROW + 1))
    boxes = [tag("tr", *[tag("td")] * (GAMES_PER_ROW + 1))] * SHEET_ROWS
    sheet = tag(
        "div",
        tag("div", class_="code"),
        tag("h1", block.title),
        rules,
        tag("table", tag("tr", tag("th", "Players"), *games), *boxes),
        class_="handout",
    )
    return tag("div", tag("button", block.label, data_print=True), sheet, class_="row")


def sheet_code(link: Link, base: str) -> Markup:
    """Return the QR code and the address for a printed sheet.

    They leave out the games entered so far, so that the sheet can be used again.
    """
    url = replace(link, view={}, pins=()).url(base)
    caution = "Only this computer can open it. For phones, start warsim --lan and print again."
    return joined(qr_image(url) or "", tag("p", url), tag("p", caution) if is_local(base) else "")
