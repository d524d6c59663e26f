"""Makes the requests in asked.json, and logs their errors. `test_site.py` runs it in Pyodide."""

import json
import logging
import re
from pathlib import Path

from website import host

logging.basicConfig(filename="errors.log")
links, views, moves = json.loads(Path("asked.json").read_text())


def request(address, *moves):
    path, _, query = address.partition("?")
    numbered = [{"number": number, **move} for number, move in enumerate(moves, 1)]
    visit = {"path": path, "query": query}
    return {"visit": visit, "moves": numbered, "base": "https://example.org", "isEmbedded": False}


for address in views:
    host.final_answer(request(address))
for move in moves:
    host.final_answer(request("/real_cards?games=30", move))
for address in links:
    html = host.final_answer(request(address))["slots"]["page"]
    names = ["page.html", *re.findall('data-download="(.*?)"', html)]
    for move in ({"share": True}, *({"download": name, "stage": ""} for name in names)):
        *_, reply = host.reply_steps(json.dumps(request(address, move)))
        assert "refusal" not in json.loads(reply), (address, move, reply)
