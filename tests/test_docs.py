import doctest
import re
from pathlib import Path

import pytest

from clinch.engine.registry import games
from tooling import rules_pages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda p: p.name)
def test_examples_run(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_links_lead_somewhere():
    links = [(p, to) for p in PAGES for to in re.findall(r"\]\(([^)#:]+)[)#]", text_of(p))]
    assert links
    assert [(page.name, to) for page, to in links if not (page.parent / to).exists()] == []


def test_links_name_headings_that_exist():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", text_of(page))
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    links = [(p, *to) for p in PAGES for to in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", text_of(p))]
    assert links
    assert [(p.name, at) for p, to, at in links if at not in anchors(p.parent / (to or p))] == []


def test_rules_pages_are_current():
    for path, text in rules_pages.pages().items():
        assert text_of(path) == text, "run python3 build.py docs"


def test_no_file_of_the_page_names_a_game():
    words = {word for game in games() for word in (game.id, game.title)} | {"Pathfinder", "D&D"}
    named = re.compile(rf"(?i)\b(?:{'|'.join(map(re.escape, words))})\b")
    web = ROOT / "web"
    folders = (each for each in web.iterdir() if each.name not in {"node_modules", "generated"})
    files = [file for each in folders for file in (each, *each.rglob("*")) if file.is_file()]
    texts = {file.name: file.read_text(encoding="utf-8", errors="replace") for file in files}
    assert "main.js" in texts
    assert [name for name, text in texts.items() if named.search(text)] == []
