import random

from tests.support.simulated_server import open_server


async def test_a_real_table_is_shuffled_by_the_systems_generator(tmp_path, monkeypatch):
    async def first_deck(name):
        async with open_server(tmp_path / name, seed=None) as server:
            await server.start("badugi", "Ann", "Bob")
            return server.bot.manager.tables[0].deal.hand.deck.order

    assert await first_deck("a.db") != await first_deck("b.db")
    monkeypatch.setattr(random, "_urandom", bytes)  # The system's randomness is now all zeros.
    assert await first_deck("c.db") == await first_deck("d.db")
