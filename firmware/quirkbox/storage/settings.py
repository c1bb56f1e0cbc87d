"""The owner's settings, the last choices of each set-up page, and the count of games."""

from quirkbox.language import N_, _
from quirkbox.storage import formats

if False:  # for mypy
    from quirkbox.storage.folder import Folder
    from quirkbox.typedefs import Json, Setup

_FILE = "settings.json"
_MAX_BYTES = 4096
_SETUPS = "setups"
LANGUAGE = "language"  # a code, stored once the owner has chosen one

# Lists of players' names: all that are remembered, and one for each seat.
KNOWN_NAMES = "names"
SEATED_NAMES = "seats"


class Setting:
    """A number or a switch. Declaring one below is all that the file and the menu need."""

    def __init__(
        self, name: str, default: int, label: str, choices: "dict[int, str]", most: int = 0
    ) -> None:
        """`choices` are what a menu offers. The file may also hold any number up to `most`."""
        self.name = name
        self.default = default
        self.label = label
        self.choices = choices
        self._most = most
        _DECLARED.append(self)

    def allows(self, value: object) -> bool:
        if type(value) is not type(self.default):
            return False
        return value in self.choices or (isinstance(value, int) and 0 < value <= self._most)


_DECLARED: "list[Setting]" = []
_LEVELS = {1: N_("low"), 2: N_("medium"), 3: N_("high")}
_OFF, _ON = N_("off"), N_("on")
_SECONDS = N_("{value} s")
_TURNS = dict.fromkeys((15, 20, 30, 45, 60, 90, 120), _SECONDS)
_TURNS[0] = N_("as rules")

VOLUME = Setting("volume", 2, N_("Volume"), _LEVELS)
MUTED = Setting("muted", False, N_("Sound"), {False: _ON, True: _OFF})
BRIGHTNESS = Setting("brightness", 2, N_("Brightness"), _LEVELS)
SECONDS = Setting("seconds", 0, N_("Turn length"), _TURNS, most=600)
STRICT = Setting("strict", False, N_("Strict timing"), {False: _OFF, True: _ON})
LARGE_TYPE = Setting("large_type", False, N_("Large type"), {False: _OFF, True: _ON})
# These three are not in the menu.
# The number of the last game, and of one whose log a failed write cut short.
GAMES = Setting("games", 0, "", {0: ""}, most=1_000_000)
UNLOGGED = Setting("unlogged", 0, "", {0: ""}, most=1_000_000)
# How many events the game had when an answer was last put away with #.
ANSWER_READ = Setting("answer_read", 0, "", {0: ""}, most=1_000_000)

# The Settings page, in the order of its keys. Keys 5 and 6 are actions, so a new setting goes last.
MENU = (VOLUME, BRIGHTNESS, SECONDS, STRICT, LARGE_TYPE)


class Settings:
    def __init__(self, folder: "Folder") -> None:
        self.unsaved = False
        self._folder = folder
        self._values: Json = {setting.name: setting.default for setting in _DECLARED}
        self._values[_SETUPS] = {}
        self._may_save = True
        self._latest_setup = ""

    def __getitem__(self, setting: Setting) -> int:
        value: int = self._values[setting.name]
        return value

    def __setitem__(self, setting: Setting, value: int) -> None:
        self._values[setting.name] = value
        self.unsaved = True

    @property
    def setups(self) -> "Json":
        """By the file name of the table."""
        setups: Json = self._values[_SETUPS]
        return setups

    @property
    def language(self) -> str:
        code = self._values.get(LANGUAGE)
        return code if isinstance(code, str) else ""

    @language.setter
    def language(self, code: str) -> None:
        self._values[LANGUAGE] = code
        self.unsaved = True

    def remember_setup(self, file: str, choices: "Setup") -> None:
        self.setups[file] = choices
        self._latest_setup = file

    def names(self, key: str) -> "list[object]":
        """As stored, so not yet known to be names."""
        names = self._values.get(key)
        return names if isinstance(names, list) else []

    def remember_names(self, key: str, names: "list[str]") -> None:
        self._values[key] = names
        self.unsaved = True

    def words(self, setting: Setting) -> str:
        return _(setting.choices.get(self[setting], "{value}")).format(value=self[setting])

    def step(self, setting: Setting) -> None:
        """To the next choice, going round."""
        later = [value for value in setting.choices if value > self[setting]]
        self[setting] = min(later or setting.choices)

    def read(self) -> "Exception | None":
        """Takes what is sound, and returns the fault, if any. Nothing is written."""
        try:
            text = self._folder.read(_FILE, _MAX_BYTES) if self._folder.has(_FILE) else b""
            if text:  # a cut can leave a new file empty
                self._take(formats.read_header(formats.SETTINGS, text.decode()))
        except (OSError, ValueError) as error:
            return error
        return None

    def protect(self, fault: Exception) -> str:
        """See that a faulty file is not written over. Returns what there is to say."""
        if not isinstance(fault, (OSError, formats.NewerError)):
            try:
                kept = self._folder.set_aside(_FILE)
                return _("Settings damaged. Kept as {file}").format(file=kept)
            except OSError:
                pass
        self._may_save = False
        return formats.verdict("settings", fault)

    def save(self) -> None:
        self.unsaved = False
        if self._may_save:
            self._folder.write(_FILE, self._text())

    def _text(self) -> str:
        """Too long a file would not be read back, so other tables' set-ups make room."""
        others = [file for file in sorted(self.setups) if file != self._latest_setup]
        while len(text := formats.header(formats.SETTINGS, self._values)) > _MAX_BYTES and others:
            del self.setups[others.pop()]
        return text

    def _take(self, stored: "Json") -> None:
        """A missing key keeps its default. An unknown one is kept: a later release set it."""
        bad = [s.name for s in _DECLARED if not s.allows(stored.get(s.name, s.default))]
        if not isinstance(stored.get(_SETUPS, {}), dict):
            bad.append(_SETUPS)
        for name, value in stored.items():
            if name not in bad:
                self._values[name] = value
        if bad:
            self.unsaved = True  # so that the valid settings go into a new file
            raise formats.DamagedError(bad[0])
