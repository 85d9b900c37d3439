"""The manual's examples run, and it names what the product has."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from bot.cli import COMMANDS, main
from bot.config import SETTINGS
from tests.support.surface import surface

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}
README, COMMANDS_PAGE = PAGES[ROOT / "README.md"], PAGES[ROOT / "docs" / "commands.md"]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_terminal_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(
        r"^pokerbot ((?:play|simulate|replay|odds) [^#\n]*)", README + COMMANDS_PAGE, re.MULTILINE
    )
    assert len(examples) >= 4
    for example in examples:
        assert main(shlex.split(example)) == 0, example
        assert capsys.readouterr().out


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for path, page in PAGES.items():
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
        assert path.name == "README.md" or f"docs/{path.name}" in README


async def test_every_command_option_and_setting_is_documented(server):
    for line in surface(server.bot):
        if found := re.match(r"(/[\w ]+?) needs", line):
            assert found[1].removesuffix(" start").removesuffix(" rules") in COMMANDS_PAGE
        elif found := re.match(r"/.* (\w+): type", line):
            assert f"`{found[1]}`" in COMMANDS_PAGE, line
    assert all(f"pokerbot {name}" in COMMANDS_PAGE for name in COMMANDS)
    assert all(name in PAGES[ROOT / "docs" / "operations.md"] for name in SETTINGS)
