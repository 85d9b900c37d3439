"""The fields of everything stored as JSON, and the kinds that columns hold. After a migration, record them:

python -m tools.stored_forms > tests/bot/storage/stored_forms.txt
"""

from msgspec import inspect

from bot.nights.setup import NightSetup
from bot.person import CardStyle, PingTime, SeatPlace
from bot.storage.admin import AdminAction
from bot.storage.attendance import Attendance
from bot.storage.boards.unranked import Unranked
from bot.storage.hands import HandKind
from bot.storage.league.corrections import CorrectionKind
from bot.storage.league.settings import SeasonLength
from bot.storage.ledger import Reason
from bot.storage.night_drafts import Draft
from bot.storage.nights import Outcome, Stage, Trouble
from bot.storage.people.erasures import ErasureMark
from bot.storage.records import HandRecord, LogRecord, SecretsRecord
from bot.tables.state.table import Table
from games.advice.drill_kinds import DrillKind


def stored_forms():
    forms = {
        "table": Table,
        "hand": HandRecord,
        "log": LogRecord,
        "secrets": SecretsRecord,
        "night": NightSetup,
        "night_draft": Draft,
        "admin_log.action": AdminAction,
        "attendance.answer": Attendance,
        "corrections.kind": CorrectionKind,
        "drills.kind": DrillKind,
        "ended_invitations.outcome": Outcome,
        "erasures.hash": ErasureMark,
        "hands.kind": HandKind,
        "leagues.season_length": SeasonLength,
        "nights.stage": Stage,
        "nights.trouble": Trouble,
        "players.cards": CardStyle,
        "players.ping": PingTime,
        "players.seat": SeatPlace,
        "transfers.reason": Reason,
        "unranked.reason": Unranked,
    }
    return [line for name, form in forms.items() for line in _lines(name, inspect.type_info(form))]


def _lines(path, form):
    match form:
        case inspect.StructType():
            for field in form.fields:
                if field.name != "people":  # They have a table of their own.
                    yield from _lines(
                        f"{path}{f'<{form.tag}>' if form.tag else ''}.{field.encode_name}", field.type
                    )
            if not form.fields:
                yield f"{path}<{form.tag}>"
        case inspect.DataclassType():
            for field in form.fields:
                yield from _lines(f"{path}.{field.encode_name}", field.type)
        case inspect.NamedTupleType():
            for place, field in enumerate(form.fields):
                yield from _lines(f"{path}[{place} {field.name}]", field.type)
        case inspect.TupleType():
            for place, item in enumerate(form.item_types):
                yield from _lines(f"{path}[{place}]", item)
        case inspect.CollectionType():
            yield from _lines(f"{path}[]", form.item_type)
        case inspect.DictType():
            yield from _lines(f"{path}{{}}", form.value_type)
        case inspect.UnionType():
            for member in form.types:
                yield from _lines(path, member)
        case inspect.EnumType() if issubclass(form.cls, int):
            yield f"{path}: {', '.join(f'{member} {member.name}' for member in form.cls)}"
        case inspect.EnumType():
            yield f"{path}: {', '.join(form.cls)}"
        case _:
            yield f"{path}: {type(form).__name__.removesuffix('Type').lower()}"


if __name__ == "__main__":
    print(*stored_forms(), sep="\n")
