import pytest

from games.cards import DECK, UNKNOWN, decode, encode, parse_cards, spell
from games.errors import CardError


@pytest.mark.parametrize(
    "typed",
    [
        "As Th 2c Kd",
        "as th 2c kd",
        "AS 10H 2C KD",
        "As10h2cKd",
        "A♠ 10♥ 2♣ K♦",
        "A♠️10♥️2♣️K♦️",
        "A♤ T♡ 2♧ K♢",
        "A:spades: 10:hearts: 2:clubs: K:diamonds:",
        "A ♠, 10 ❤️, 2 ♣, K ♦",
        " As,Th, 2c ,Kd. ",
        "[As] [Th] [2c] [Kd]",
        "`As-Th-2c-Kd`",
        "“As Th 2c Kd”",
        "As\u00a0Th\t2c\r\nKd",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert encode(parse_cards(typed)) == "AsTh2cKd"


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("As 1h", "“1h” is not a card"),
        ("As 11h", "“11h” is not a card"),
        ("As Kx 2c", "“kx” is not a card"),
        ("As K", "“k” is not a card"),
        ("As ??", "“??” is not a card"),
        ("As 2c A♠", "A♠ is there twice"),
        ("10h Th", "10♥ is there twice"),
        ("As " * 10_000, "the limit is 500 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_card_is_named(typed, says):
    with pytest.raises(CardError) as refusal:
        parse_cards(typed)
    assert says in str(refusal.value)


def test_every_card_reads_back_as_it_is_written():
    assert parse_cards(spell(DECK)) == DECK
    assert decode(encode((*DECK, UNKNOWN))) == (*DECK, UNKNOWN)
    assert spell(decode("AsTh")) == "A♠ 10♥"
