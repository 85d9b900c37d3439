"""The sentences that the code marks for translation.

`python -m tools.catalogs [CODE]` brings each catalog up to date with them, and starts one for CODE.
"""

import ast
import re
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.languages import DOMAIN, FOLDER

ROOT = Path(__file__).parents[1]
# Their refusals are for the operator or the library, and stay in English.
ONLY_IN_ENGLISH = (
    "bot/cli/",
    "bot/terminal/",
    "bot/config.py",
    "bot/chat/serving.py",
    "bot/storage/files.py",
    "bot/storage/health.py",
    "bot/storage/migrations/",
    "games/history/amounts.py",
    "games/history/document.py",
    "games/history/fields.py",
    "games/history/lines.py",
    "games/history/positions.py",
    "games/history/proof.py",
    "games/history/reader.py",
    "games/history/record.py",
    "games/history/replay.py",
    "games/history/script.py",
    "games/history/tracker.py",
    "games/history/writer.py",
    "games/shortcuts.py",
    "games/training/",
)
HEADER = r"""# docs/developers/languages.md says who made this catalog, and how to mend it.
msgid ""
msgstr ""
"Language: {code}\n"
"Plural-Forms: {plural_forms}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""
SOURCES = [
    path
    for package in ("bot", "cogs", "games")
    for path in sorted(ROOT.glob(f"{package}/**/*.py"))
    if not path.relative_to(ROOT).as_posix().startswith(ONLY_IN_ENGLISH)
]


def refusal_classes():
    """Returns the names of PokerError and all that derives from it."""
    bases = {
        node.name: {ast.unparse(base) for base in node.bases}
        for path in (*SOURCES, ROOT / "bot/storage/files.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    }
    names = {"PokerError"}
    while more := {name for name, of in bases.items() if of & names} - names:
        names |= more
    return names


@cache
def template():
    catalog = Catalog()
    markers = {"tr", "tr_plural", "tr_context", "Phrase", *refusal_classes()}
    for path in SOURCES:
        for text, comments, context in _marked(path.read_text("utf-8"), markers):
            where = [(path.relative_to(ROOT).as_posix(), None)]
            catalog.add(text, None, where, auto_comments=comments, context=context)
    return catalog


def _marked(source, markers):
    """Yields each literal given to a marker, with its note for translators and its context.

    Babel's own extractor would take the key of `tr(TABLE["key"])`, and miss a call inside an f-string.
    """
    notes = [
        (source.count("\n", 0, note.start()) + 1, " ".join(note[1].replace("#", "").split()))
        for note in re.finditer(r"# Translators:(.*(?:\n *#.*)*)", source)
    ]
    calls = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in markers
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [each.value for each in takewhile(lambda each: isinstance(each, ast.Constant), call.args)]
        if not texts:
            continue
        comments = [text for line, text in notes if line < call.lineno]
        notes = notes[len(comments) :]
        match ast.unparse(call.func):
            case "tr_plural":
                yield tuple(texts[:2]), comments, None
            case "tr_context":
                yield texts[1], comments, texts[0]
            case _:
                yield texts[0], comments, None


def path_of(code):
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalog(code):
    with path_of(code).open("rb") as file:
        return read_po(file, locale=code, abort_invalid=True)


def update(code):
    path = path_of(code)
    catalog = read_catalog(code) if path.exists() else Catalog(code, fuzzy=False)
    catalog.update(template(), no_fuzzy_matching=True)
    for message in catalog:
        message.flags.discard("python-format")  # A percent sign is only that.
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(HEADER.format(code=code, plural_forms=catalog.plural_forms).encode())
        write_po(file, catalog, width=110, ignore_obsolete=True, omit_header=True)
    missing = [message for message in catalog if not all(forms(message.string))]
    print(f"{path.relative_to(ROOT)}: {len(missing)} of {len(catalog)} entries are still to translate")


def forms(text):
    return [text] if text is None or isinstance(text, str) else list(text)


if __name__ == "__main__":
    for code in sys.argv[1:] or [path.parent.name for path in FOLDER.glob("*/LC_MESSAGES")]:
        update(code)
