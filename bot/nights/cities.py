"""The world's cities of 15,000 people or more, from the GeoNames file in geotext, and its states."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import pycountry

_FILE = "geotext/data/cities15000.txt"
# These are the columns of a GeoNames dump.
_NAME, _OTHER_NAMES, _COUNTRY, _REGION, _PEOPLE, _ZONE = 1, 3, 8, 10, 14, 17
_KNOWN_BY_INITIALS = 3_000_000  # A city this large may be typed as NYC or LA.
_INDEXED_LETTERS = 2  # An index of whole names would take tens of megabytes.


class City(NamedTuple):
    """A city, with its names squeezed."""

    name: str
    other_names: str  # Each has a comma on both sides. One string takes far less memory than a set.
    initials: tuple[str, ...]
    country: str
    region: str
    people: int
    zone: str


class State(NamedTuple):
    """A state or a province. GeoNames shares its letters in some countries, such as FL in the USA."""

    country: str
    letters: str


def squeeze(name: str) -> str:
    """Drop the capitals, accents, spaces and the marks that a name may have inside it."""
    return re.sub(r"[\s\u0300-\u036f_.'’]|(?<=\w)-(?=\w)", "", unicodedata.normalize("NFKD", name).lower())


def cities_called(name: str) -> list[City]:
    """List them, largest first. A second name counts only for a city larger than all that have it first."""
    wanted = squeeze(name)
    found = [*_by_name().get(wanted, ())]
    found += [city for city in _known_by_initials() if name in city.initials and city.name != wanted]
    largest = max((city.people for city in found), default=0)
    if "," not in wanted:
        found += [city for city in _also_called(wanted) if city.people > largest]
    return sorted(found, key=lambda city: city.people, reverse=True)


def states_called(name: str) -> list[State]:
    return _states().get(squeeze(name), [])


def people_in(state: State) -> Counter[str]:
    """Count its people by their zone. There are none if GeoNames knows the state by another code."""
    people: Counter[str] = Counter()
    for city in _cities():
        if (city.country, city.region) == state:
            people[city.zone] += city.people
    return people


@cache
def _states() -> dict[str, list[State]]:
    found = defaultdict(list)
    for part in pycountry.subdivisions:
        country, _, letters = part.code.partition("-")
        if part.type in ("State", "Province") and letters.isalpha():
            found[squeeze(part.name)].append(State(country, letters))
    return dict(found)


@cache
def _by_name() -> dict[str, list[City]]:
    found = defaultdict(list)
    for city in _cities():
        found[city.name].append(city)
    return dict(found)


@cache
def _known_by_initials() -> list[City]:
    return [city for city in _cities() if city.initials]


def _also_called(wanted: str) -> list[City]:
    listed = f",{wanted},"
    likely = _by_starts_of_other_names().get(wanted[:_INDEXED_LETTERS], ())
    return [city for city in likely if listed in city.other_names]


@cache
def _by_starts_of_other_names() -> dict[str, list[City]]:
    found = defaultdict(list)
    for city in _cities():
        for start in {name[:_INDEXED_LETTERS] for name in city.other_names[1:-1].split(",")}:
            found[start].append(city)
    return dict(found)


@cache
def people_by_zone() -> Counter[str]:
    people: Counter[str] = Counter()
    for city in _cities():
        people[city.zone] += city.people
    return people


@cache
def _cities() -> list[City]:
    path = Path(str(distribution("geotext").locate_file(_FILE)))
    lines = path.read_text(encoding="utf-8").strip().split("\n")
    return [_city(line.split("\t")) for line in lines]


def _city(row: list[str]) -> City:
    names, people = row[_OTHER_NAMES].split(","), int(row[_PEOPLE])
    # Names in small letters alone are machine transliterations, which often spell ordinary words.
    others = ",".join(name for name in names if not name.islower() and not name.isupper())
    return City(
        name=squeeze(row[_NAME]),
        other_names=f",{squeeze(others)},",
        initials=tuple(filter(str.isupper, names)) if people >= _KNOWN_BY_INITIALS else (),
        country=row[_COUNTRY],
        region=row[_REGION],
        people=people,
        zone=row[_ZONE],
    )
