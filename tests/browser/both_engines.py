"""What the engine and the pages say of some links. `test_site.py` runs it here and in Pyodide."""

import json
import re
from unittest.mock import patch

from tests.engine.guards import Guards
from warsim._engine.calls import batches, encoding, seeking
from warsim._engine.game.scenario import rules_of
from warsim._html.render import Renderer
from warsim._input.repair import open_url
from warsim._live.tab import Tab
from warsim._pages.catalogue import page_content, page_needs
from warsim._pages.common.blocks import File, find
from warsim._work.cache import Cache
from warsim._work.job import Job, Order


def games_of(address):
    """All that the kernel says of a link's games, and whether it stayed within its guards."""
    link, guards = open_url(address)[0], Guards()
    game = rules_of(link.scenario), link.seed
    with (
        patch.object(encoding, "blank", guards.blank),
        patch.object(batches, "blank", guards.blank),
        patch.object(seeking, "blank", guards.blank),
    ):
        tally = batches.play_batch(*game, 0, link.games, 10**9)
        rows = batches.log_batch(*game, 0, min(link.games, 20), 10**9)
        players, streams = seeking.seek(*game, 0, int(rows.length[0]) // 2)
    hands = [[*player.hand, *player.pile] for player in players]
    said = json.dumps([tally, rows, hands, repr(streams)], default=_plain)
    return [said, guards.are_intact()]


def _plain(value):
    return value.tolist() if hasattr(value, "tolist") else vars(value)


def page_of(address):
    """The page's HTML and its files. Libraries may differ in an unrounded figure's last digits."""
    link = open_url(address)[0]
    job = Job(Order(page_needs(link), link.games, link.seed), Cache())
    while not Tab(Cache()).wait(job, 1):
        pass
    blocks = [block for section in page_content(link, job.results).values() for block in section]
    html = Renderer(link, link.games, live=True).blocks(blocks)
    texts = [str(html), *(file.write() for file in find(File, blocks))]
    return [re.sub(r"\d\.\d{12,}(e-\d+)?", lambda x: f"{float(x[0]):.7f}", text) for text in texts]
