"""The firmware's layers, and its generated fonts."""

import ast
import io
import re
import runpy
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from helpers.at_the_box import compiled, source
from helpers.paths import ROOT
from quirkbox.games import GAMES
from quirkbox.ui.further_setup import FurtherSetup
from quirkbox.ui.games import further_page, game_play, set_up_page
from quirkbox.ui.play import Play
from quirkbox.ui.setup import BaseSetup
from quirkbox_host import tables
from quirkbox_host.image import compiled as compiled_modules

PACKAGE = ROOT / "firmware" / "quirkbox"
FOR_MYPY = ("False", "TYPE_CHECKING")
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*.py")
}


def imports(code):
    """The modules imported at run time: those for types stand under `if False`."""
    tree = ast.parse(code)
    tree.body = [
        node
        for node in tree.body
        if not (isinstance(node, ast.If) and ast.unparse(node.test) in FOR_MYPY)
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(module):
    pattern = re.compile(rf"{module}(\.|$)")
    return {name for name, code in SOURCES.items() if any(map(pattern.match, imports(code)))}


@pytest.mark.parametrize(
    ("layer", "allowed"),
    [
        ("rules/", r"quirkbox\.(language|rules)\."),
        ("learning/", r"quirkbox\.(language|rules|learning)\."),
        ("games/", r"quirkbox\.(language|rules|games)\."),
        ("ui/", r"binascii\.|quirkbox\.(?!drivers\.(pico|macropad)|storage\.folder|loading)"),
    ],
)
def test_a_layer_imports_nothing_impure_and_opens_no_file(layer, allowed):
    codes = [
        code for name, code in SOURCES.items() if name.startswith(layer) and name != "ui/page.py"
    ]
    modules = {module for code in codes for module in imports(code)}
    assert modules
    assert [module for module in modules if not re.match(allowed, module)] == []
    assert not any(re.search(r"(?<!def )(?<![\w.])open\(", code) for code in codes)


def test_no_modules_import_each_other_in_a_circle():
    """Late imports and those for types count too."""
    names = {"quirkbox." + path[:-3].replace("/", "."): code for path, code in SOURCES.items()}
    needs = {
        name: {
            wanted
            for node in ast.walk(ast.parse(code))
            if isinstance(node, ast.ImportFrom)
            for wanted in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        }
        for name, code in names.items()
    }
    assert "quirkbox.ui.screen" in needs["quirkbox.ui.menu"]
    TopologicalSorter(needs).prepare()


def import_depth(module, loaded):
    """How deep the imports at the top of a module nest."""
    path = module.removeprefix("quirkbox.").replace(".", "/")
    code = SOURCES.get(f"{path}.py") or SOURCES.get(f"{path}/__init__.py")
    if not code or module in loaded:
        return 0
    loaded.add(module)
    lines = [node for node in ast.parse(code).body if isinstance(node, ast.ImportFrom)]
    wanted = [
        name
        for line in lines
        for name in (line.module, *(f"{line.module}.{alias.name}" for alias in line.names))
    ]
    return 1 + max([import_depth(name, loaded) for name in wanted], default=0)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_imports_leave_room_on_the_stack_for_the_key_scanner(game):
    """Each level takes 600 bytes of a Pico's 8 KiB."""
    loaded = set()
    for module in ("start", "games.match", "ui.games", f"games.{game}"):
        import_depth(f"quirkbox.{module}", loaded)
    assert 2 < import_depth(f"quirkbox.ui.{game}.flow", loaded) <= 4


@pytest.mark.parametrize("game", GAMES)
def test_a_registered_game_has_all_its_parts(game):
    assert import_module(f"quirkbox.games.{game}").new_game
    assert issubclass(set_up_page(game), BaseSetup)
    assert issubclass(further_page(game), FurtherSetup)
    assert issubclass(game_play(game), Play)
    assert tables.compile_table(tables.shipped(game))["game"] == game
    assert import_module(f"quirkbox_host.replay.{game}").Narrator
    assert import_module(f"quirkbox_host.review.{game}").review


def test_only_the_picos_driver_and_the_lights_pin_import_machine():
    for_the_lights = {"drivers/adafruit/digitalio.py", "drivers/adafruit/neopixel_write.py"}
    assert importers("machine") == {"drivers/pico.py", *for_the_lights}


def test_the_firmware_imports_nothing_of_the_host():
    assert not importers("quirkbox_host")


def test_the_firmware_never_prints():
    """A print stalls for half a second while a port is open and unread."""
    assert [name for name, code in SOURCES.items() if re.search(r"\bprint\(", code)] == []


def test_the_firmware_names_no_card():
    names = [card["name"] for card in compiled(source("shipped"))["cards"]]
    assert len(names) == 17
    pattern = re.compile(rf"\b({'|'.join(names)})\b")
    for file, code in SOURCES.items():
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # a docstring may give an example
            elif isinstance(node, ast.Constant):
                assert not pattern.search(str(node.value)), file


def test_the_generated_fonts_are_current():
    modules = runpy.run_path(str(ROOT / "host_tools" / "glyphs" / "generate.py"))["modules"]()
    assert modules
    for path, code in modules.items():
        assert path.read_text(encoding="utf-8") == code, "run host_tools/glyphs/generate.py"


def test_the_firmware_has_too_few_names_to_need_another_pool_for_them():
    """MicroPython keeps each name and short string for good. Some of these are its own."""
    names = set()
    for file, code in SOURCES.items():
        if file not in ("typedefs.py", "ui/page.py"):
            names |= set(qstrs(compiled_modules({file: code.encode()})[file[:-3] + ".mpy"]))
    assert 1500 < len(names) < 2400


def qstrs(mpy):
    """The names at the start of an .mpy file, but for the few that every runtime has."""
    stream = io.BytesIO(mpy[4:])

    def number():
        value = 0
        while (byte := stream.read(1)[0]) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    count, _ = number(), number()
    for _ in range(count):
        if not (length := number()) & 1:
            yield stream.read(length // 2 + 1)
