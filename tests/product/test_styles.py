"""The styles use only what Safari 17, Chrome 114 and Firefox 125 all have."""

import re

from tests.serving import ROOT

# Look a new one up in MDN's tables before adding it.
CHECKED = """
    @container @media attr( calc( clamp( color-mix( inset( linear-gradient( max( min( minmax(
    radial-gradient( repeat( repeating-linear-gradient( rgba( var( :has( :is( :not( :nth-child(
    :checked :disabled :empty :first-child :last-child :last-of-type :focus :focus-visible
    :focus-within :hover :popover-open :root ::after ::backdrop ::before ::placeholder
"""
NEWER = r" (field-sizing|text-wrap|anchor-name|position-area|scrollbar-\w+|zoom):|&|\dr?lh"


def test_the_styles_keep_to_the_stated_browsers():
    sheets = "".join(path.read_text("utf-8") for path in (ROOT / "warsim").rglob("*.css"))
    code = re.sub(r'/\*.*?\*/|"[^"]*"', "", sheets, flags=re.DOTALL)
    used = set(re.findall(r"@[\w-]+|:{0,2}[a-z][\w-]*\(|:{1,2}[a-z][\w-]*", code))
    assert (used - set(CHECKED.split()), re.findall(NEWER, code)) == (set(), [])
