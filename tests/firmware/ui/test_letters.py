"""Letters beyond ASCII, from a table's file to the screen, the log and the review.

On CPython the host has handed every glyph to the firmware already. So only the runs on MicroPython
show that a table's own glyphs arrive.
"""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.accented_tables import FRENCH, SPANISH
from helpers.at_the_box import END_GAME, compiled, flash, source, text, typed
from helpers.under_micropython import assert_same_on_both, play_on_cpython, play_on_micropython
from quirkbox.storage import formats
from quirkbox.ui.text import strip, width, wrap
from quirkbox_host.errors import UserError
from quirkbox_host.sim.box import Box
from quirkbox_host.tables import file_name, parse_table
from quirkbox_host.tables.glyphs import GLYPHS

TRACKED = f"5 3 # {typed((1, 2), (3, 4), (5, 6))}"


@pytest.mark.parametrize(
    "codes",
    [
        range(0xA0, 0x180),
        range(0x386, 0x3CF),
        [*range(0x401, 0x40D), *range(0x40E, 0x450), *range(0x451, 0x45D), 0x45E, 0x45F, 0x491],
    ],
    ids=["Latin", "Greek", "Cyrillic"],
)
def test_every_letter_of_a_script_has_a_glyph_of_its_own(codes):
    letters = set(filter(str.isalpha, map(chr, codes)))
    assert letters < set(GLYPHS)
    if "é" in letters:
        letters |= {char for char in GLYPHS if not "\u0370" < char < "\u0500"}
        letters |= set(map(chr, range(32, 127)))
    # Eth and D with a stroke have one capital in any typeface.
    drawn = [strip(char) for char in letters - {"Đ"}]
    assert len(set(drawn)) == len(drawn)
    assert set(map(len, drawn)) <= {2, 3, 4, 5, 6}  # the box's file of glyphs counts on it


def test_a_letter_is_not_taken_for_the_bytes_that_spell_it():
    assert "á".encode() == "Ã¡".encode("latin-1")
    assert strip("aáÃ¡") == b"".join(map(strip, "aáÃ¡"))
    assert strip("א") == strip("?")


@given(st.lists(st.text("aéŽłßW.í¡", min_size=1, max_size=9), min_size=1), st.integers(60, 128))
def test_wrapping_keeps_every_letter_and_fills_each_line(words, room):
    lines = wrap(" ".join(words), room)
    assert " ".join(lines).split(" ") == words
    assert max(map(width, lines)) <= room
    for line, following in zip(lines, lines[1:], strict=False):  # noqa: RUF007
        assert width(f"{line} {following.split()[0]}") > room


def test_a_letter_that_cannot_be_drawn_is_a_question_mark():
    assert strip("Tomás \u0e01\x7f") == strip("Tomás ??")


def test_a_table_carries_only_its_own_letters_and_an_ascii_one_none():
    table = compiled(FRENCH)
    assert "".join(glyph[0] for glyph in table["glyphs"].split()) == "Ààâèéêëœ"
    for toml in (FRENCH, SPANISH):
        assert formats.pack_table(compiled(toml)).startswith('{"quirkbox_table":2,')
    assert not {"glyphs", "format"} & set(compiled(source("shipped")))


@pytest.mark.parametrize("toml", [SPANISH, FRENCH], ids=["clues", "stories"])
def test_decomposed_letters_compile_as_composed_ones(toml):
    decomposed = unicodedata.normalize("NFD", toml)
    assert decomposed != toml
    assert compiled(decomposed) == compiled(toml)


def test_a_file_name_reads_as_its_table_does_and_is_its_own():
    assert file_name("Los Apóstoles").startswith("los-apostoles_")
    assert file_name("Los Apo\u0301stoles") == file_name("LOS APÓSTOLES")
    assert file_name("Los Apóstoles") != file_name("Los Apòstoles")


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("Բeta", '"Բ" (U+0532 armenian capital letter ben)'),
        ("Nguyễn", "U+1EC5 latin small letter e with circumflex and tilde"),
        ("An\u202edrés", "U+202E right-to-left override"),
        ("X\u0301", "U+0301 combining acute accent"),
    ],
)
def test_a_letter_that_cannot_be_drawn_is_named(name, named):
    with pytest.raises(UserError) as refusal:
        parse_table(SPANISH.replace("Andrés", name), "t.toml")
    [problem] = refusal.value.args
    assert named in problem


def test_a_damaged_glyph_is_caught_by_the_checksum(tmp_path):
    path = flash(tmp_path, SPANISH)
    path.write_text(path.read_text().replace(GLYPHS["ó"], "not hex", 1))
    assert "damaged" in text(Box(tmp_path))


def test_a_game_with_accents_is_the_same_on_micropython(micropython, tmp_path, run):
    table = flash(tmp_path, SPANISH)
    script = f"{TRACKED} 4 # 6 # 3 # cut hold:# 2 * * 5 # {END_GAME}"
    seen = json.dumps(assert_same_on_both(micropython, script, tmp_path, [table]))
    for words in ("5 Los Apóstoles", "Época", "Niño"):
        assert json.dumps(words)[1:-1] in seen
    logs = tmp_path / "micropython" / "logs"
    assert (logs / "0001.jsonl").read_bytes().isascii()
    replayed = run("replay", logs, "--html", tmp_path / "review.html")
    assert replayed.code == 0, replayed.err
    review = (tmp_path / "review.html").read_text(encoding="utf-8")
    assert "Época" in review
    assert "Łukasz" in review


def test_stories_with_accents_are_the_same_on_micropython(micropython, tmp_path):
    table = flash(tmp_path, FRENCH)
    seen = assert_same_on_both(micropython, "5 3 # 2 1 cut", tmp_path, [table])
    assert json.dumps("Hélène")[1:-1] in json.dumps(seen)


def test_a_resumed_game_draws_its_letters_after_its_table_is_removed(micropython, tmp_path):
    for runtime in ("cpython", "micropython"):
        table = flash(tmp_path / runtime, SPANISH)
        Box(tmp_path / runtime).play("5 # 4 #")
        table.unlink()
    seen = play_on_micropython(micropython, "4", tmp_path / "micropython")
    assert seen == play_on_cpython("4", tmp_path / "cpython")
    assert json.dumps("Žofie")[1:-1] in json.dumps(seen)


def test_the_screen_reads_as_text_with_nothing_cut_off(tmp_path):
    flash(tmp_path, SPANISH)
    box = Box(tmp_path)
    box.play("5 # 4")
    assert "Also Tomás unless Łukasz is seen." in text(box)
    assert not box.canvas.spoiled
