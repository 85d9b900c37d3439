"""The list of commands, and each game's rules."""

from collections.abc import Iterable

from bot.chat.screens.card_embed import with_art
from bot.chat.screens.cards import CardArt
from bot.chat.screens.frame import Frame, rows
from bot.chat.screens.markup import bold, lines, small_print
from bot.chat.screens.reports.advice import chart_buttons
from bot.chat.screens.reports.study import verdict_lines
from bot.words.basics import glossary, how_a_hand_goes, ladders
from bot.words.rules import rules_of
from games.cards import parse_cards, spell
from games.compare import as_typed
from games.language import tr, tr_context
from games.variant import Variant
from games.variants import GAMES, game_of


def commands_frame() -> Frame:
    games = " ".join(f"`/{game.command}`" for game in GAMES)
    text = [
        _commands(tr("Games"), tr("{commands}, each with start and rules", commands=games)),
        _commands(tr("Mixed games"), "`/mixed` start"),
        _commands(tr("Tournament"), "`/tournament` start, chop"),
        _commands(tr_context("help heading", "At a table"), "`/table` join, leave, sitout, rebuy, show, cut"),
        _commands(
            tr_context("help heading", "Host"),
            "`/table` pause, resume, change, kick, unkick, host, cohost, lastorbit, end",
        ),
        _commands(tr_context("help heading", "Plan"), "`/night` schedule, edit, list, cancel, again"),
        _commands(tr("League"), "`/league` standings, nights, log, export"),
        _commands(tr_context("help heading", "Chips"), "`/balance` `/daily` `/leaderboard` `/stats`"),
        _commands(
            tr_context("help heading", "Learn"),
            "`/practice` `/compare` `/odds` `/hand` `/history` `/review` `/drill` `/habits` `/puzzle`",
        ),
        _commands(tr_context("help heading", "You"), "`/settings` `/privacy`"),
        _commands(
            tr_context("help heading", "Managers"),
            "`/admin` `/league settings` `/league points` `/tournament refund`",
        ),
    ]
    return Frame(
        title=tr("All commands"),
        text="\n".join(text),
        footer=tr("Chips are play money: never bought, sold or transferred."),
    )


def _commands(heading: str, commands: str) -> str:
    return f"**{heading}** {commands}"


def rules_frame(variant: Variant, art: CardArt) -> Frame:
    game = game_of(variant)
    hands = tuple(map(parse_cards, variant.example or game.example))
    board = parse_cards(game.example_board)
    example_of = variant if variant.hole_cards == game.default.hole_cards else game.default
    rules = rules_of(variant)
    wilds = as_typed(example_of, hands).wilds

    def write(cards: CardArt) -> str:
        sections = [
            rules.goal,
            lines(bold(tr("How a hand goes")), *_numbered(how_a_hand_goes(variant))),
            *_what_beats_what(variant, cards),
            cards.inline(lines(bold(tr("Example")), *verdict_lines(example_of, hands, board)), wilds),
            cards.inline(lines(bold(tr("In detail")), *_bullets(rules.points))),
        ]
        if rules.rulings:
            # Translators: How this bot settles points on which rule books differ.
            sections.append(cards.inline(lines(bold(tr("Our rulings")), *_bullets(rules.rulings))))
        if rules.other_forms:
            sections.append(lines(bold(tr("Related games")), ", ".join(rules.other_forms)))
        return lines("\n\n".join(sections), small_print(tr(cards.wild_legend)) if wilds else "")

    frame = Frame(
        title=rules.title,
        footer=lines(*glossary(variant), f"{rules.players} · {rules.limits}"),
        rows=rows(chart_buttons(variant)),
    )
    return with_art(frame, art, write)


def _what_beats_what(variant: Variant, art: CardArt) -> list[str]:
    sections = []
    for ladder in ladders(variant):
        heading = bold(tr("What beats what, best first"))
        if len(variant.rankings) > 1:
            heading += f" ({ladder.name})"
        rungs = [f"{art.inline(spell(rung.cards), rung.wilds)} {rung.name}" for rung in ladder.rungs]
        sections.append(lines(heading, *rungs))
    return sections


def _numbered(steps: Iterable[str]) -> list[str]:
    return [f"{number}. {step}" for number, step in enumerate(steps, start=1)]


def _bullets(rules: Iterable[str]) -> list[str]:
    return [f"• {rule}" for rule in rules]
