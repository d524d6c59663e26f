import pytest

from warsim import SettingError
from warsim._input.environment import cpu_limit, share_url

READERS = {"WARSIM_CPU_LIMIT": cpu_limit, "WARSIM_SHARE_URL": share_url}


@pytest.mark.parametrize(
    ("variable", "text", "value"),
    [
        ("WARSIM_CPU_LIMIT", "", None),
        ("WARSIM_CPU_LIMIT", "0", 0),
        ("WARSIM_CPU_LIMIT", " 2.5", 2.5),
        ("WARSIM_SHARE_URL", " ", None),
        ("WARSIM_SHARE_URL", "http://192.168.1.20:8501/war/", "http://192.168.1.20:8501/war"),
    ],
)
def test_a_good_value(monkeypatch, variable, text, value):
    monkeypatch.setenv(variable, text)
    assert READERS[variable]() == value


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        *(("WARSIM_CPU_LIMIT", text) for text in ("-1", "soon", "nan")),
        *(("WARSIM_SHARE_URL", text) for text in ("example.org", "http://", "http://x/?a=1")),
        ("WARSIM_SHARE_URL", "http://example.org:port"),
    ],
)
def test_a_bad_value_is_refused_by_the_variables_name(monkeypatch, variable, text):
    monkeypatch.setenv(variable, text)
    with pytest.raises(SettingError, match=f"^{variable}="):
        READERS[variable]()
