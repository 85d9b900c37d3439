"""Settings, from the environment or a `.env` file in the working directory."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from yarl import URL

from bot.tables.terms import Pace
from games.errors import PokerError

SETTINGS = (
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "HAND_PAUSE_SECONDS",
    "LOG_LEVEL",
    "KEEP_HANDS_DAYS",
    "PRIVACY_POLICY_URL",
    "REPORT_PROBLEMS_TO",
    "WEB_URL",
    "WEB_LISTEN",
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_LONGEST_PAUSE = 300
_MOST_DAYS = 36_500
_LONGEST_ADDRESS = 300
_DEFAULT_LISTEN = "127.0.0.1:8080"
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")
_PATH_OF_A_PAGE = re.compile(r"[\w./~-]*", re.ASCII)
_WEB_ADDRESS = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#][^\s<>]*)?", re.IGNORECASE)
_EMAIL_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+")


class ConfigError(PokerError):
    """A setting that cannot be used. The message names it."""


@dataclass(frozen=True)
class Contacts:
    """What Discord requires an operator to offer players. An address that is not set is empty."""

    privacy_policy: str = ""
    report_to: str = ""


@dataclass(frozen=True)
class WebAddress:
    """Where players find the table's page, and where the bot listens for them."""

    url: str  # It ends with a slash, since the page's own addresses are relative to it.
    host: str
    port: int

    @property
    def listen(self) -> str:
        return URL.build(host=self.host, port=self.port).raw_authority


@dataclass(frozen=True)
class Config:
    """Every setting, checked."""

    token: str = field(default="", repr=False)
    database_path: Path = Path("poker.db")
    pace: Pace = field(default_factory=Pace)
    log_level: str = "INFO"
    keep_hands_days: int | None = None  # None keeps them for ever.
    contacts: Contacts = Contacts()
    web: WebAddress | None = None  # None opens no port.

    def require_token(self) -> str:
        if not self.token:
            raise ConfigError(
                "DISCORD_TOKEN is not set. Put your bot's token in .env, as docs/operations.md shows."
            )
        if not self.token.isascii() or not self.token.isprintable() or " " in self.token:
            raise ConfigError("DISCORD_TOKEN has spaces or odd characters in it. Paste the token alone.")
        return self.token


def load_config(env_file: Path = Path(".env")) -> Config:
    """The environment wins over the file, and an empty value takes the default."""
    saved = _read(env_file) if env_file.is_file() else {}
    settings = {name: (os.environ.get(name) or saved.get(name) or "").strip() for name in SETTINGS}
    path = settings["DATABASE_PATH"]
    pause = settings["HAND_PAUSE_SECONDS"]
    level = settings["LOG_LEVEL"]
    days = settings["KEEP_HANDS_DAYS"]
    if level and level.upper() not in _LOG_LEVELS:
        raise ConfigError("LOG_LEVEL must be one of {levels}.", levels=", ".join(_LOG_LEVELS))
    if not path.isprintable():
        raise ConfigError("DATABASE_PATH has a backslash inside double quotes. Leave the quotes out.")
    return Config(
        token=settings["DISCORD_TOKEN"],
        database_path=Path(os.path.expanduser(path or Config.database_path)),  # noqa: PTH111 (Path's raises)
        pace=Pace(_seconds(pause)) if pause else Pace(),
        log_level=level.upper() or Config.log_level,
        keep_hands_days=_days(days) if days else None,
        contacts=_contacts(settings["PRIVACY_POLICY_URL"], settings["REPORT_PROBLEMS_TO"]),
        web=_web_address(settings["WEB_URL"], settings["WEB_LISTEN"]) if settings["WEB_URL"] else None,
    )


def _read(env_file: Path) -> dict[str, str | None]:
    try:
        with env_file.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except (OSError, UnicodeError):
        raise ConfigError("{path} cannot be read as text. Save it as UTF-8.", path=env_file) from None
    # Skipping a line, as the library's loader does, could open the wrong database.
    for line in lines:
        if line.error or (line.key and line.value is None):
            raise ConfigError(
                "{path} has a broken line at or just after line {line}. "
                "Write NAME=value, and close any quotes.",
                path=env_file,
                line=line.original.line,
            )
    return {line.key.upper(): line.value for line in lines if line.key}


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) <= _LONGEST_PAUSE:
            return seconds
    except ValueError:
        pass
    raise ConfigError(
        "HAND_PAUSE_SECONDS must be a number from 0 to {most}, like 8 or 2.5.", most=_LONGEST_PAUSE
    )


def _days(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,5}", text) and 1 <= int(text) <= _MOST_DAYS:
        return int(text)
    raise ConfigError(
        "KEEP_HANDS_DAYS must be a whole number from 1 to {most}, like 90, or empty to keep every hand.",
        most=_MOST_DAYS,
    )


def _contacts(privacy_policy: str, report_to: str) -> Contacts:
    if max(len(privacy_policy), len(report_to)) > _LONGEST_ADDRESS:
        raise ConfigError(
            "PRIVACY_POLICY_URL and REPORT_PROBLEMS_TO can each have at most {most} characters.",
            most=_LONGEST_ADDRESS,
        )
    if privacy_policy and not _WEB_ADDRESS.fullmatch(privacy_policy):
        raise ConfigError("PRIVACY_POLICY_URL must be a whole web address, like https://example.org/privacy.")
    report_to = report_to.removeprefix("mailto:")
    if report_to and not (_WEB_ADDRESS.fullmatch(report_to) or _EMAIL_ADDRESS.fullmatch(report_to)):
        raise ConfigError(
            "REPORT_PROBLEMS_TO must be an email address or a whole web address, like https://example.org/help."
        )
    return Contacts(privacy_policy, report_to)


def _web_address(typed_url: str, typed_listen: str) -> WebAddress:
    url = _parsed(typed_url)
    is_whole = url.scheme in ("http", "https") and url.host and len(typed_url) <= _LONGEST_ADDRESS
    if (
        not is_whole
        or url.user
        or url.query_string
        or url.fragment
        or not _PATH_OF_A_PAGE.fullmatch(url.path)
    ):
        raise ConfigError("WEB_URL must be a whole web address and no more, like https://example.org/poker.")
    if url.scheme == "http" and url.host not in _LOOPBACK_HOSTS:
        raise ConfigError("WEB_URL must begin with https://, or others on the way could read players' cards.")
    listen = _parsed(f"//{typed_listen or _DEFAULT_LISTEN}")
    if not (listen.host and listen.explicit_port) or listen.path != "/":
        raise ConfigError("WEB_LISTEN must be an address and a port, like {usual}.", usual=_DEFAULT_LISTEN)
    return WebAddress(str(url.with_path(url.path.rstrip("/") + "/")), listen.host, listen.explicit_port)


def _parsed(address: str) -> URL:
    """What cannot be read comes back empty."""
    try:
        return URL() if " " in address else URL(address)
    except ValueError:
        return URL()
