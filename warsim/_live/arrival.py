"""HTML that works before any script has loaded: a link's preview, and messages about failures."""

from pathlib import Path

from markupsafe import Markup

from warsim._engine.game.scenario import rules_of
from warsim._html.markup import joined, tag
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._words.names import game_name
from warsim._words.sentences import describe

BROWSERS = "Safari 17 (iOS 17), Chrome 114 or Firefox 125"
TOO_OLD = f"This browser cannot run warsim, which needs {BROWSERS}, or newer."
NEEDS_JAVASCRIPT = "warsim needs JavaScript, which is switched off in this browser."
PREVIEW_PICTURE = Path(__file__).parent / "static" / "preview.png"


def preview(link: Link) -> tuple[str, str]:
    """Return a link's title and description, without playing any game."""
    game = game_name(rules_of(link.scenario))
    rules = "" if link.page == "published" else describe(link.scenario)  # which ignores the rules
    description = f"A computer plays the card game {game}. {rules}"
    return PAGES[link.page].question.format(game), description.strip()


def head(link: Link, base: str) -> Markup:
    """The dashboard's additions to Streamlit's `head`."""
    script = PREVIEW_PICTURE.with_name("start.js").read_text("utf-8")
    return joined(preview_tags(link, base), tag("script", Markup(script)))


def preview_tags(link: Link, base: str) -> Markup:
    """The title, and the tags from which a chat previews the link.

    There is no `og:url`, since Facebook and LinkedIn would open that in place of the link.
    """
    title, description = preview(link)
    open_graph = {
        "title": title,
        "description": description,
        "type": "website",
        "image": f"{base.rstrip('/')}/{PREVIEW_PICTURE.name}",
        "image:alt": "A chart in which even game lengths tower over odd ones.",
        "site_name": "warsim",
    }
    return joined(
        tag("title", f"{title} · warsim"),
        tag("meta", name="description", content=description),
        *(tag("meta", property=f"og:{name}", content=text) for name, text in open_graph.items()),
        tag("meta", name="color-scheme", content="light dark"),
    )


def troubles() -> Markup:
    """Messages about a failed start, which are hidden until `start.js` finds that one applies."""
    words = {
        "old": TOO_OLD,
        "lost": "A part of warsim did not arrive. Check your connection, and reload.",
    }
    return joined(
        *(
            tag("p", tag("b", text), id=f"warsim-{reason}", role="alert", hidden=True)
            for reason, text in words.items()
        ),
        tag("noscript", NEEDS_JAVASCRIPT),
    )
