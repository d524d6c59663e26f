"""What comes before any script: what a chat previews, and what a browser in trouble is told."""

from pathlib import Path

from markupsafe import Markup

from warsim._engine.game.scenario import rules_of
from warsim._html.markup import joined, tag
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._words.names import game_name
from warsim._words.sentences import describe

BROWSERS = "Safari 17 (iOS 17), Chrome 114 or Firefox 125"
PREVIEW_PICTURE = Path(__file__).parent / "static" / "preview.png"


def preview(link: Link) -> tuple[str, str]:
    """A title and a description, for which no game needs to be played."""
    game = game_name(rules_of(link.scenario))
    rules = "" if link.page == "published" else describe(link.scenario)  # it plays its sources'
    description = f"A computer plays the card game {game}. {rules}"
    return PAGES[link.page].question.format(game), description.strip()


def head(link: Link, base: str) -> Markup:
    title, description = preview(link)
    open_graph = {
        "title": title,
        "description": description,
        "type": "website",
        "url": link.url(base),
        "image": f"{base.rstrip('/')}/{PREVIEW_PICTURE.name}",
        "image:alt": "A chart in which even game lengths tower over odd ones.",
        "site_name": "warsim",
    }
    return joined(
        tag("title", f"{title} · warsim"),
        tag("meta", name="description", content=description),
        *(tag("meta", property=f"og:{name}", content=text) for name, text in open_graph.items()),
        tag("meta", name="color-scheme", content="light dark"),
        tag("script", Markup(PREVIEW_PICTURE.with_name("start.js").read_text("utf-8"))),
    )


def troubles() -> Markup:
    """They are hidden until `start.js` finds that one applies."""
    words = {
        "old": f"This browser cannot run warsim, which needs {BROWSERS}, or newer.",
        "lost": "A part of warsim did not arrive. Check your connection, and reload.",
    }
    return joined(
        *(
            tag("p", tag("b", text), id=f"warsim-{reason}", role="alert", hidden=True)
            for reason, text in words.items()
        ),
        tag("noscript", "warsim needs JavaScript, which is switched off in this browser."),
    )
