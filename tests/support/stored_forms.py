"""The fields of everything stored as JSON, one a line. After a migration, record them:

python -m tests.support.stored_forms > tests/bot/storage/stored_forms.txt
"""

from msgspec import inspect

from bot.nights.setup import NightSetup
from bot.storage.records import HandRecord, LogRecord, SecretsRecord
from bot.tables.state.table import Table


def stored_forms():
    forms = {
        "table": Table,
        "hand": HandRecord,
        "log": LogRecord,
        "secrets": SecretsRecord,
        "night": NightSetup,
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
        case inspect.EnumType():
            yield f"{path}: {', '.join(form.cls)}"
        case _:
            yield f"{path}: {type(form).__name__.removesuffix('Type').lower()}"


if __name__ == "__main__":
    print(*stored_forms(), sep="\n")
