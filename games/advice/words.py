"""Advice in plain English, without markup."""

from games.actions import Action, Move, Wager
from games.advice.bets import is_mixed
from games.advice.discards import pat_rivals
from games.advice.plays import Advice, Grade, Play, Reason, equity_needed, pot_to_win
from games.advice.review import Judgement, Verdict
from games.advice.starting import StartingHand, Tier
from games.cards import known, spell
from games.players.rounds import last_bettor
from games.ranking.hints import NUMBERS, listed
from games.view import View

_WAGERS = {Wager.BET: "betting", Wager.COMPLETE: "completing to", Wager.RAISE: "raising to"}
_TIERS = {
    Tier.STRONG: "A strong starting hand: among the best 15%.",
    Tier.PLAYABLE: "A fair starting hand: among the best 40%, but not the best 15%.",
    Tier.WEAK: "A weak starting hand: outside the best 40%.",
}
_REASONS = {
    Reason.WEAK_START: "With {rivals} still in, this hand wins {share}: too seldom to pay to play.",
    Reason.PRICE_TOO_HIGH: "{price}, but {against} you win {share}.",
    Reason.BETS_TO_COME: "{price}, and you would win {share} if the rest were free. "
    "It is not: there are more bets to pay, mostly when you are behind.",
    Reason.PLAYERS_TO_COME: "{price}, and you would win {share} if that ended it. "
    "But a player after you can still raise.",
    Reason.TRAINED_FOLD: "{price}, and a rough count gives you {share}. "
    "The trained player, which allows for all the betting still to come, finds it not worth the price.",
    Reason.PLAYABLE_START: "This hand can play at this price, since others will fold or add chips.",
    Reason.GOOD_PRICE: "{price}, and {against} you win {share}.",
    Reason.MORE_TO_WIN: "{price}. You win {share}, but more chips are likely to come in when you do.",
    Reason.CATCH_BLUFFS: "{price}. You win {share} if they seldom bluff, "
    "but if you fold hands as good as this one, they can bet anything and profit.",
    Reason.NOT_AHEAD: "{Against} you win {share}, too little to bet for value, and checking is free.",
    Reason.LITTLE_TO_GAIN: "You win {share}, but a bet gains little: "
    "worse hands tend to fold to it, and a check may draw a bet from them.",
    Reason.BRING_IN: "You must put something in, and the least gives nothing away about your hand.",
    Reason.STRONG_START: "This hand wins more than its share against {rivals}, so make them pay to stay in.",
    Reason.VALUE: "{Against} you win {share}{fair}, so make worse hands pay.",
    Reason.PRESSURE: "You win {share} if nobody folds, and betting can also win the pot at once.",
    Reason.CARD_WORTH_IT: "{card}, which is worth the {cost:,} with {pot:,} in the pot.",
    Reason.CARD_TOO_DEAR: "{card}, which is not worth {cost:,} with {pot:,} in the pot.",
    Reason.MADE_HAND: "You already have a made hand. {draws}",
    Reason.BREAK: "{Against} your hand is probably beaten, and it has a good draw in it. {draws}",
    Reason.BEST_DRAW: "{draws}",
    Reason.FREE_CHECK: "Checking was free, and folding gave up your chance at the pot.",
    Reason.TOO_WEAK_TO_RAISE: "{Against} you win {share}, "
    "and the hands that stay in against {a_wager} mostly beat yours.",
    Reason.RAISE_OR_FOLD: "You win {share}, too little for a call. Fold, or raise to win the pot at once.",
    Reason.TOO_LARGE: "That risks much more than it needs to: mostly, only better hands call so much.",
    Reason.THIN_VALUE: "{Against} you win {share}, and less of that against the hands that call {a_wager}.",
    Reason.BLUFF: "You win {share} if nobody folds, so this is a bluff: fine now and then, not as a habit.",
    Reason.SNOW: "Standing pat on this hand is a bluff, called a snow. It only works if you keep betting.",
    Reason.UNMADE_HAND: "This hand needs cards, and standing pat gives up the chance to get them. {draws}",
    Reason.KEPT_A_REPEAT: "Only one card of each suit and rank counts, so a repeat wastes a place. {draws}",
    Reason.KEPT_TOO_MUCH: "Holding {difference} leaves you fewer new cards to improve with. {draws}",
    Reason.THREW_TOO_MUCH: "You could have kept {difference}. {draws}",
}


def say_verdict(verdict: Verdict) -> str:
    """The opening of a review."""
    if verdict.costliest is None:
        close = {0: "", 1: " One choice was close."}.get(
            verdict.close, f" {verdict.close} choices were close."
        )
        return f"Well played: no clear mistake.{close}"
    advice, played = verdict.costliest
    which = "One mistake" if verdict.mistakes == 1 else f"The costliest of {verdict.mistakes} mistakes"
    return f"{which}, {say_when(advice.view)}: {_say_mistake(advice, played)}"


def say_judgement(judgement: Judgement) -> str:
    """A play's grade and the reason for it, in a review or a drill."""
    advice, played = judgement
    if played.grade is Grade.MISTAKE:
        return f"Mistake: {_say_mistake(advice, played)}"
    reason = say_reason(advice, played)
    if played.grade is Grade.BEST:
        return f"Good. {reason}{_say_if_close(advice)}"
    advised = say_action(advice.best.action, advice.view)
    if played.equity > advice.best.equity:
        return f"Close: as good as the suggestion, {advised}. {_say_draws(advice, played)}"
    return f"Close: the advice is {advised}, but yours is reasonable. {reason}"


def say_advice(advice: Advice) -> str:
    """What the coach says at a practice table."""
    advised = say_action(advice.best.action, advice.view)
    return f"Try {advised}. {say_reason(advice, advice.best)}{_say_if_close(advice)}"


def say_frequencies(advice: Advice) -> str:
    """Empty unless the trained player knows the spot."""
    shares = sorted([(play.frequency or 0.0, play.action) for play in advice.plays], reverse=True)
    parts = [f"{say_action(action, advice.view)} ({part:.0%})" for part, action in shares if part >= 0.005]
    return f"The trained player's mix: {', '.join(parts)}." if parts else ""


def say_starting_hand(hand: StartingHand) -> str:
    return _TIERS[hand.tier]


def say_reason(advice: Advice, play: Play) -> str:
    view, best = advice.view, advice.best
    cost, pot, rivals, against = view.legal.cost, pot_to_win(view), len(view.live) - 1, _say_against(view)
    equities = {other.action.move: other.equity for other in advice.plays}
    return _REASONS[play.reason].format(
        share=_say_share(view, best.equity),
        price=f"To pay {cost:,} for a pot of {pot:,} you need to win {equity_needed(view):.0%}",
        fair=f", where an even share is {1 / (rivals + 1):.0%}" * (rivals > 1),
        rivals=_players(rivals),
        against=against,
        Against=against[0].upper() + against[1:],
        a_wager="a bet" if view.legal.wager is Wager.BET else "a raise",
        cost=cost,
        pot=pot,
        card=f"Another card takes your chances from about {equities.get(Move.DECLINE, 0):.0%} "
        f"to {equities.get(Move.BUY, 0):.0%}",
        draws=_say_draws(advice, play) if view.is_drawing else "",
        difference=listed(sorted(set(play.action.cards) ^ set(best.action.cards)) or ["it"]),
    )


def say_action(action: Action, view: View) -> str:
    """As a noun: `calling 20`."""
    cost = view.legal.cost
    return {
        Move.FOLD: "folding",
        Move.CALL: f"calling {cost:,}" if cost else "checking",
        Move.RAISE: f"{_WAGERS[view.legal.wager]} {action.amount:,}",
        Move.BRING_IN: f"bringing in for {cost:,}",
        Move.DRAW: f"throwing {spell(action.cards)}" if action.cards else "standing pat",
        Move.PAY: f"paying {cost:,}",
        Move.BUY: f"buying a card for {cost:,}",
        Move.DECLINE: "declining the card",
    }[action.move]


def say_when(view: View) -> str:
    """`at the first draw`, `after the first draw` or `on fifth street`."""
    street = view.variant.streets[view.street]
    if street.draw:
        return f"{'at' if view.is_drawing else 'after'} the {street.name.removeprefix('the ')}"
    if view.variant.bring_in:
        return f"on {street.name}"
    return f"on the {street.name}" if view.street else street.name


def _say_if_close(advice: Advice) -> str:
    """A draw's reason already compares it with the next best."""
    for play in () if advice.view.is_drawing else advice.plays:
        is_ever_right = play.frequency is None or is_mixed(play.frequency)
        if play.grade is Grade.CLOSE and play.reason is advice.best.reason and is_ever_right:
            return f" It is close: {say_action(play.action, advice.view)} is reasonable too."
    return ""


def _say_mistake(advice: Advice, played: Play) -> str:
    view, chips = advice.view, max(1, round(float(f"{played.cost:.2g}")))
    return (
        f"{say_action(played.action, view)} instead of {say_action(advice.best.action, view)} "
        f"cost about {chips:,} chip{'s' * (chips > 1)} on average. {say_reason(advice, played)}"
    )


def _say_draws(advice: Advice, play: Play) -> str:
    """The advised draw beside this one, or beside the next best."""
    view, best = advice.view, advice.best
    if play.grade is Grade.BEST:
        play = max(advice.plays[1:], key=lambda other: other.equity)
        if play.equity > best.equity - 0.01:
            return f"It wins {_say_share(view, best.equity)}; {say_action(play.action, view)} is close."
    advised = say_action(best.action, view)
    return (
        f"{advised[0].upper()}{advised[1:]} wins {_say_share(view, best.equity)}, "
        f"against {play.equity:.0%} for {say_action(play.action, view)}."
    )


def _say_share(view: View, equity: float) -> str:
    part = "under 1%" if equity < 0.01 else "over 99%" if equity > 0.99 else f"about {equity:.0%}"
    return f"{part} of the {'pot' if len(view.variant.rankings) > 1 else 'time'}"


def _say_against(view: View) -> str:
    """What the rivals have shown, as far as a few words can say."""
    rivals = [seat for seat in view.live if seat != view.seat]
    if pat := pat_rivals(view):
        if pat < len(rivals):
            return f"against {_players(len(rivals))}, {NUMBERS[pat]} of whom stood pat,"
        return f"against {_players(pat)} who stood pat"
    main = rivals[0] if len(rivals) == 1 else last_bettor(view)
    who = "a player" if len(rivals) == 1 else f"{_players(len(rivals))}, with the bettor"
    if main is not None and main in rivals and (showing := known(view.exposed[main])):
        return f"against {who} showing {spell(showing)}" + "," * (len(rivals) > 1)
    if len(rivals) == 1 and (counts := view.draw_counts(rivals[0])):
        return f"against a player who drew {NUMBERS[counts[-1]]}"
    return f"against {_players(len(rivals))}"


def _players(count: int) -> str:
    return f"{NUMBERS[count]} player{'s' * (count > 1)}"
