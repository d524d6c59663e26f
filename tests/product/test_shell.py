"""What `warsim` answers over plain HTTP: any path, the preview, and compressed files."""

import gzip
import http.client
import re
import resource
from html import unescape
from urllib.parse import quote, urljoin

import psutil
import pytest

from tests.serving import serve
from warsim._dashboard.server.launch import OPEN_FILES

DRUNKARD = "ranks=9&short=reuse&low_beats_high=true"
HARD_LIMIT = resource.getrlimit(resource.RLIMIT_NOFILE)[1]


@pytest.fixture(scope="module")
def server():
    def as_on_a_mac():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, HARD_LIMIT))

    with serve(preexec_fn=as_on_a_mac) as started:
        yield started


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("localhost", server.port)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    answer = connection.getresponse()
    return answer, answer.read()


def previewed(server, path):
    html = ask(server, path)[1].decode()
    return {k: unescape(v) for k, v in re.findall('property="og:(.*?)" content="(.*?)"', html)}


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="Only Linux can be asked.")
def test_it_allows_itself_enough_open_files_for_a_full_room(server):
    allowed, _ = psutil.Process(server.pid).rlimit(resource.RLIMIT_NOFILE)
    assert allowed == min(OPEN_FILES, HARD_LIMIT)


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/a/b?ranks=9", "/b?ranks=9"),
        ("/static/x", "/x"),
        ("/old/parity/?step=2", "/parity?step=2"),
        ("/a/https:example.org", "/https%3Aexample.org"),
    ],
)
def test_a_deep_path_leads_to_a_page_with_its_settings(server, asked, reached):
    location = ask(server, asked)[0].headers["location"]
    assert urljoin(server.url + asked, location) == server.url + reached
    assert ask(server, reached)[0].status == 200


def test_streamlits_search_for_its_server_is_not_led_astray(server):
    assert ask(server, "/parity/_stcore/health")[0].status == 404


def test_a_link_says_what_it_is(server):
    said = previewed(server, "/win_rates?preset=drunkard")
    assert said["title"] == "Who wins at Drunkard?"
    assert said["description"].startswith("A computer plays the card game Drunkard. 36 cards")
    assert set(said) == {"title", "description", "type", "image", "image:alt", "site_name"}
    answer, picture = ask(server, said["image"].removeprefix(server.url))
    assert (answer.headers["content-type"], picture[1:4]) == ("image/png", b"PNG")
    assert b"<title>How long does a game of War take?" in ask(server, "/")[1]


def test_a_links_own_text_never_reaches_the_served_page(server):
    text = quote('"><b>marker</b>')
    assert b"<b>marker" not in ask(server, f"/marker?deck={text}&pin=name%3D{text}&{text}=1")[1]


def test_head_and_ranges_agree_with_a_compressed_file(server):
    script = re.search(r'src="\.(/static/.*?)"', ask(server, "/")[1].decode())[1]
    whole, packed = ask(server, script, accept_encoding="gzip")
    head, nothing = ask(server, script, "HEAD", accept_encoding="gzip")
    part, start = ask(server, script, accept_encoding="gzip", range="bytes=0-99")
    assert (nothing, head.headers["content-length"]) == (b"", str(len(packed)))
    assert head.headers["content-encoding"] == whole.headers["content-encoding"] == "gzip"
    assert (part.status, start) == (206, gzip.decompress(packed)[:100])
    assert {answer.headers["vary"] for answer in (whole, head, part)} == {"Accept-Encoding"}
    assert "accept-ranges" not in whole.headers
