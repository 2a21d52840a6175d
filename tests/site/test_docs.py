"""The README and docs/ point only at pages, headings and source files that exist."""

import re

import pytest

from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE_PATH = re.compile(
    r"(?:\.ci|bench|deploy|docs|game|locale|mandli_site|rooms|scripts|static|templates|tests|tools"
    r"|voice)/[\w./-]*"
)
READER_MAKES = re.compile(r"\b(?:NAME|SLUG|PACKAGE)\b|^deploy/\.env$")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    links = re.findall(r'(?:\]\(|src=")([^)"\s]+)', re.sub(r"`[^`]*`", "", prose(page)))
    return [link for link in links if "://" not in link]


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@every_page
def test_links_lead_to_a_file_and_a_heading(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


@every_page
def test_source_paths_exist(page):
    words = " ".join(re.findall(r"`([^`]+)`", prose(page))).split()
    paths = [match[0] for word in words if (match := SOURCE_PATH.match(word))]
    missing = [path for path in paths if not (READER_MAKES.search(path) or (ROOT / path).exists())]
    assert missing == []


def test_the_readme_lists_every_page():
    listed = {ROOT / link.partition("#")[0] for link in relative_links(PAGES[0])}
    assert [page.name for page in PAGES[1:] if page not in listed] == []
