"""The server's middleware, around a stand-in for Streamlit."""

import asyncio
import gzip
from unittest.mock import Mock

from starlette.datastructures import Headers
from starlette.responses import Response

from warsim._dashboard.server.compression import CompressOnce

SCRIPT = b"console.log('war');" * 100


async def get(app, path, **headers):
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    sent = asyncio.Queue()
    await app({"type": "http", "method": "GET", "path": path, "headers": raw}, None, sent.put)
    start, rest = await sent.get(), await sent.get()
    return start["status"], Headers(raw=start["headers"]), rest["body"]


def test_a_class_arriving_at_once_costs_one_compression(monkeypatch):
    monkeypatch.setattr(gzip, "compress", compress := Mock(wraps=gzip.compress))
    app = CompressOnce(Response(SCRIPT, media_type="text/javascript"))

    async def arrive():
        visits = (get(app, f"/static/{n}/../a.js", accept_encoding="br, gzip") for n in range(30))
        return await asyncio.gather(*visits)

    assert {gzip.decompress(body) for _, _, body in asyncio.run(arrive())} == {SCRIPT}
    assert compress.call_count == 1


def test_a_components_file_is_sent_again_only_when_it_changes():
    file = Response(SCRIPT, headers={"cache-control": "public"}, media_type="text/javascript")
    app = CompressOnce(file)

    async def visit_three_times():
        _, headers, _ = await get(app, "/component/a/a.js", accept_encoding="gzip")
        assert (headers["cache-control"], headers["vary"]) == ("no-cache", "Accept-Encoding")
        again = {"accept_encoding": "gzip", "if_none_match": headers["etag"]}
        assert (await get(app, "/component/a/a.js", **again))[::2] == (304, b"")
        file.body = b"edited"
        assert gzip.decompress((await get(app, "/component/a/a.js", **again))[2]) == b"edited"

    asyncio.run(visit_three_times())


def test_what_is_left_as_it_is():
    for file, headers in [
        (Response(SCRIPT, media_type="text/css"), {}),
        (Response(SCRIPT, media_type="text/css"), {"accept_encoding": "gzip;q=0.0"}),
        (Response(SCRIPT, media_type="font/woff2"), {"accept_encoding": "gzip"}),
        (Response(SCRIPT, 404, media_type="text/plain"), {"accept_encoding": "gzip"}),
    ]:
        status, _, body = asyncio.run(get(CompressOnce(file), "/static/a", **headers))
        assert (status, body) == (file.status_code, SCRIPT)
