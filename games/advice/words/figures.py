"""The figures behind a piece of advice, for a player who asks for them."""

from games.actions import Move, Wager
from games.advice.discards import pat_rivals
from games.advice.plays import Advice, Grade, Play, Rationale, equity_needed, pot_to_win
from games.advice.words.figure_sentences import EQUITY_ALONE, FIGURES, FIGURES_OF_A_BET, VALUE_AGAINST_SEVERAL
from games.advice.words.plays import joined, say_action
from games.cards import known, spell
from games.language import ENGLISH, Phrase, capitalised, current_language, number, tr, tr_plural
from games.players.rounds import last_bettor
from games.ranking.hints import NUMBERS
from games.starting import Idea
from games.view import View

_ROUNDS_TO_ONE_PERCENT = 0.005
_TOO_CLOSE_TO_TELL = 0.01  # Of equity.


def say_figures(advice: Advice, play: Play) -> str:
    """Gives the chances behind a play's grade, what a mistake cost, and what a trained table does."""
    chances = _say_draws(advice, play) if advice.view.is_drawing else _say_chances(advice, play)
    return joined(chances, say_cost(advice, play), say_frequencies(advice))


def say_cost(advice: Advice, played: Play) -> str:
    """This is empty unless the play was a mistake."""
    if played.grade is not Grade.MISTAKE:
        return ""
    two_figures = float(f"{played.cost:.2g}")  # An estimate deserves no more.
    cost = tr_plural(
        "{played} instead of {advised} cost about {count:,} chip on average.",
        "{played} instead of {advised} cost about {count:,} chips on average.",
        max(1, round(two_figures)),
        played=say_action(played.action, advice.view),
        advised=say_action(advice.best.action, advice.view),
    )
    return capitalised(cost)


def say_frequencies(advice: Advice) -> str:
    """This is empty unless the trained player knows the spot."""
    shares = sorted([(play.frequency or 0.0, play.action) for play in advice.plays], reverse=True)
    parts = [
        f"{say_action(action, advice.view)} ({number(part, '.0%')})"
        for part, action in shares
        if part >= _ROUNDS_TO_ONE_PERCENT
    ]
    # Translators: How often the strong computer makes each play.
    return tr("The strong computer's choice: {plays}.", plays=", ".join(parts)) if parts else ""


def _say_chances(advice: Advice, play: Play) -> str:
    view = advice.view
    rivals = len(view.live) - 1
    equities = {other.action.move: other.equity for other in advice.plays}
    chances = tr(
        _sentence_for(play.reason, view),
        share=_say_share(view, advice.best.equity),
        cost=view.legal.cost,
        pot=pot_to_win(view),
        needed=equity_needed(view),
        even=1 / len(view.live),
        rivals=tr_plural("{number} player", "{number} players", rivals, number=_in_words(rivals)),
        against=_say_against(view),
        before=equities.get(Move.DECLINE, 0),
        after=equities.get(Move.BUY, 0),
    )
    return capitalised(chances)


def _sentence_for(reason: Rationale | Idea, view: View) -> Phrase:
    if isinstance(reason, Idea):
        return EQUITY_ALONE
    if reason is Rationale.VALUE and len(view.live) > 2:
        return VALUE_AGAINST_SEVERAL
    if reason in FIGURES_OF_A_BET and view.legal.wager is Wager.BET:
        return FIGURES_OF_A_BET[reason]
    return FIGURES.get(reason, EQUITY_ALONE)


def _say_draws(advice: Advice, play: Play) -> str:
    """Compares the advised draw with this one, or with the next best."""
    view = advice.view
    best = advice.best
    share = _say_share(view, best.equity)
    if play.grade is Grade.BEST:
        play = max(advice.plays[1:], key=lambda other: other.equity)
        if play.equity > best.equity - _TOO_CLOSE_TO_TELL:
            return tr("It wins {share}; {other} is close.", share=share, other=say_action(play.action, view))
    compared = tr(
        "{advised} wins {share}, against {other_share:.0%} for {other}.",
        advised=say_action(best.action, view),
        share=share,
        other_share=play.equity,
        other=say_action(play.action, view),
    )
    return capitalised(compared)


def _say_share(view: View, equity: float) -> str:
    is_split = len(view.variant.rankings) > 1
    if equity < 0.01:
        return tr("under 1% of the pot") if is_split else tr("under 1% of the time")
    if equity > 0.99:
        return tr("over 99% of the pot") if is_split else tr("over 99% of the time")
    if is_split:
        # Translators: Each "of the pot" and "of the time" fills {share}, as in "you win {share}".
        return tr("about {part:.0%} of the pot", part=equity)
    return tr("about {part:.0%} of the time", part=equity)


def _say_against(view: View) -> str:
    """Says what the rivals have shown, as far as a few words can say."""
    rivals = [seat for seat in view.live if seat != view.seat]
    count = len(rivals)
    pat = pat_rivals(view)
    if pat == count:
        # Translators: Each "against ..." fills {against}, as in "{against} you win {share}".
        # A sentence that starts with it is given a capital. {number} is in digits.
        return tr_plural(
            "against {number} player who stood pat",
            "against {number} players who stood pat",
            pat,
            number=_in_words(pat),
        )
    if pat:
        return tr_plural(
            "against {players} players, {number} of whom stood pat,",
            "against {players} players, {number} of whom stood pat,",
            pat,
            players=_in_words(count),
            number=_in_words(pat),
        )
    main = rivals[0] if count == 1 else last_bettor(view)
    if main is not None and main in rivals and (showing := spell(known(view.exposed[main]))):
        if count == 1:
            return tr("against a player showing {cards}", cards=showing)
        return tr(
            "against {number} players, with the bettor showing {cards},",
            number=_in_words(count),
            cards=showing,
        )
    if count == 1 and (counts := view.draw_counts(rivals[0])):
        drew = counts[-1]
        return tr_plural(
            "against a player who drew {number}",
            "against a player who drew {number}",
            drew,
            number=_in_words(drew),
        )
    return tr_plural("against {number} player", "against {number} players", count, number=_in_words(count))


def _in_words(count: int) -> str:
    """Other languages get digits, since a number's word would have to agree with its noun."""
    return NUMBERS[count] if current_language() is ENGLISH else number(count)
