import pickle
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.display.pictures import hand_picture, line_chart, table_picture
from bot.display.pictures.lettering import legible
from bot.display.pictures.palette import FELT
from games.actions import FOLD
from games.cards import DECK, decode
from games.deck import Deck
from games.hand import Hand
from games.stakes import set_up, stakes_for
from games.variants import VARIANTS

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
AWKWARD_NAMES = (
    "W" * 32,
    "田中太郎",
    "🔥🂡🦊",
    "a\nb",
    "",
    "Z" + "\u0301" * 31,
    "\u202eevil",
    "ﷺ" * 32,
    "محمد",
    " ",
)


def deal(game, seats=2, top="", stacks=None):
    variant, rng, first = VARIANTS[game], Random(1), decode(top)
    rest = [card for card in DECK if card not in first]
    rng.shuffle(rest)
    return Hand(set_up(variant, stakes_for(variant), stacks or [500] * seats), Deck([*first, *rest], rng))


def call_down(hand, to_street=None):
    while not hand.is_over and hand.view().street != to_street:
        hand.act(hand.legal.passive)
    return hand


def pixels(picture):
    return Image.open(BytesIO(picture.png())).convert("RGB")


def assert_well_formed(picture):
    image = pixels(picture)
    left, top, right, bottom = ImageChops.difference(image, Image.new("RGB", image.size, FELT)).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 4, "something runs off the edge"
    assert 0 < len(picture.alt) <= 1024
    assert {pickle.loads(pickle.dumps(picture))} == {picture}


@pytest.mark.parametrize("game", VARIANTS)
def test_every_street_of_a_full_table_fits_whatever_the_names(game):
    variant = VARIANTS[game]
    hand = deal(game, variant.max_seats)
    for street in range(len(variant.streets) + 1):
        call_down(hand, street)
        assert_well_formed(hand_picture(hand.view(0)))
        if picture := table_picture(hand.view(), AWKWARD_NAMES):
            assert_well_formed(picture)
    assert picture.alt.startswith("Showdown.")


def test_an_eleven_card_baseball_hand_fits_with_its_extras_marked():
    hand = call_down(deal("baseball", top="2c" + "9hKdJhKc" + "4c4d4h4s3s"), to_street=4)
    own = hand_picture(hand.view(0))
    assert len(own.cards) == 11
    assert "J♥ (hidden) 4♣ 4♦ (extra) 4♥ (extra) 4♠ (extra) 3♠ (wild" in own.alt
    for picture in (own, table_picture(hand.view(), NAMES), table_picture(call_down(hand).view(), NAMES)):
        assert_well_formed(picture)


@pytest.mark.parametrize("game", ["badugi", "holdem"])
def test_there_is_no_table_picture_while_no_card_is_face_up(game):
    assert table_picture(deal(game).view(), NAMES) is None


def test_a_hand_won_by_folds_shows_no_cards():
    hand = call_down(deal("razz"), to_street=1)
    hand.act(FOLD)
    assert table_picture(hand.view(), NAMES) is None


def test_a_bet_changes_no_picture_and_a_new_card_does():
    def pictures():
        return table_picture(hand.view(), NAMES), hand_picture(hand.view(0))

    hand = deal("razz", 3)
    table, own = pictures()
    hand.act(hand.legal.passive)
    assert pictures() == (table, own)
    call_down(hand, to_street=1)
    assert not {table, own} & set(pictures())


def test_the_table_picture_does_not_depend_on_hole_cards():
    one, other = deal("razz", top="AcAdAhAs7c8d"), deal("razz", top="KcKdKhKs7c8d")
    assert table_picture(one.view(0), NAMES) == table_picture(other.view(0), NAMES)
    assert table_picture(one.view(), NAMES).alt == "Ann: 7♣ and 2 down. Bob: 8♦ and 2 down."


def test_a_hand_picture_puts_no_card_in_a_log():
    assert "Kd" not in repr(hand_picture(deal("holdem", top="Kd").view(0)))


def test_a_card_that_does_not_count_is_dimmed():
    picture = hand_picture(deal("badugi", top="Ac5cAd6c2c7cKh8c").view(0))
    assert picture.alt == "Your cards: A♣ A♦ 2♣ K♥. Counting: A♦ 2♣ K♥."
    image = pixels(picture)
    tops = [image.getpixel((image.width // 2 + offset, 20)) for offset in (-210, -70, 70, 210)]
    assert [min(colour) > 240 for colour in tops] == [False, True, True, True]


def test_a_wild_says_what_it_stands_for():
    hand = deal("baseball", top="2c" + "9h5dKd6cKs7h")
    assert "9♥ (wild as K, hidden) K♦ (hidden) K♠." in hand_picture(hand.view(0)).alt


def test_the_showdown_tells_the_main_pot_from_a_side_pot():
    hand = deal("badugi", top="Ac5cKc" + "2d6dKd" + "3h7hKh" + "4s8sKs", stacks=[4, 500, 500])
    alt = table_picture(call_down(hand).view(), NAMES).alt
    for said in ("Ann wins with A♣ 2♦ 3♥ 4♠", "Bob wins a side pot with 5♣ 6♦ 7♥ 8♠", "Cy shows K♣ K♦ K♥ K♠"):
        assert said in alt


def test_eight_handed_razz_is_not_shrunk_below_phone_size_on_a_desktop():
    image = pixels(table_picture(call_down(deal("razz", 8), to_street=3).view(), NAMES))
    assert image.width * 350 / image.height >= 360


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("🦊 Fox 🦊", "Fox"),
        ("𝓙𝓪𝓬𝓴", "Jack"),
        ("a\nb", "a b"),
        ("田中太郎1", "?"),
        ("🦊", "?"),
    ],
)
def test_a_name_keeps_only_what_the_font_can_draw(name, drawn):
    assert legible(name, "?") == drawn


def test_threads_draw_the_same_pixels():
    pictures = [table_picture(call_down(deal(game, 5)).view(), NAMES) for game in VARIANTS]
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(lambda picture: picture.png(), pictures))
    assert drawn == [picture.png() for picture in pictures]


@pytest.mark.parametrize(
    "series",
    [
        {},
        {"Ann": [0]},
        {"Ann": [None, None], "Bob": []},
        {"Ann": [-5, None, -(10**12), None]},
        {name: [None] * place + [500, 500] for place, name in enumerate((*AWKWARD_NAMES, "K", "L"))},
    ],
)
def test_any_series_makes_a_chart(series):
    chart = line_chart("W" * 200, series, "Hand")
    image = pixels(chart)
    assert len(image.crop((image.width - 8, 0, image.width, image.height)).getcolors()) == 1
    assert 0 < len(chart.alt) <= 1024
    assert {pickle.loads(pickle.dumps(chart))} == {chart}


def test_one_big_hand_among_thousands_still_shows():
    flat, spiked = [1000] + [0] * 5000, [1000] + [0] * 2501 + [900] + [0] * 2498
    without, with_spike = (pixels(line_chart("Net", {"Ann": values}, "Hand")) for values in (flat, spiked))
    changed = ImageChops.difference(without, with_spike).convert("L").point(lambda level: level > 60)
    _, top, _, bottom = changed.getbbox()
    assert bottom - top > without.height / 2
