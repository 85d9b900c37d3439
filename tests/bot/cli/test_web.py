import asyncio
import os
import socket
import webbrowser

import aiohttp
import pytest

from bot.cli import main
from bot.web.alone import practice_site
from tools.browser.reading import cards_on
from tools.browser.served import PageClient, loopback_address


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def test_it_deals_practice_with_no_token_and_only_to_its_own_page(tmp_path):
    address = loopback_address()
    async with practice_site(address.port, tmp_path / "practice.db") as link, aiohttp.ClientSession() as http:
        assert (await http.get(address.url, headers={"Host": "example.org"})).status == 421
        browser = PageClient(http, address)
        page = await browser.page_with(await browser.redeem(link))
        assert "Badugi" in page.text("heading")
        assert "Fold" in page.buttons


async def test_the_next_run_goes_on_with_the_same_hand(tmp_path):
    hands = []
    for _ in range(2):
        address = loopback_address()
        async with (
            practice_site(address.port, tmp_path / "practice.db") as link,
            aiohttp.ClientSession() as http,
        ):
            browser = PageClient(http, address)
            page = await browser.page_with(await browser.redeem(link))
            hands.append(cards_on(page.regions["hand"]))
    assert len(hands[0]) == 4
    assert hands[0] == hands[1]


@pytest.mark.parametrize(("flags", "times_opened"), [([], 1), (["--no-browser"], 0)])
def test_it_prints_its_link_and_opens_it_unless_told_not_to(monkeypatch, capsys, flags, times_opened):
    async def interrupt():
        raise KeyboardInterrupt

    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(asyncio.Event, "wait", lambda _: interrupt())
    address = loopback_address()
    assert main(["web", "--port", str(address.port), *flags]) == 130
    [link] = [word for word in capsys.readouterr().out.split() if word.startswith(address.url + "#")]
    assert opened == [link] * times_opened


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["web", "--port", str(port), "--no-browser"]) == 1
    assert f"cannot be served on 127.0.0.1:{port}" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # No mode of a folder stops the root user.
    assert main(["web", "--no-browser"]) == 1
    assert "This folder cannot be written" in capsys.readouterr().err
