"""Renders the case with OpenSCAD and measures the meshes."""

import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

CASE = Path(__file__).parents[2] / "hardware" / "case" / "case.scad"
WITNESS = 1  # the cubic millimetre that the collisions view always holds
EVERY_OPTION = {"inches": 2.42, "columns": 4, "reader": "true", "batteries": "true"}
LARGER_PARTS = {
    "batteries": "true",
    "inches": 1.3,
    "ring_outside": 50,
    "ring_inside": 35,
    "pixel_radius": 21.3,
}


@pytest.fixture
def render(openscad, tmp_path):
    def triangles(show, **settings):
        out = tmp_path / "out.stl"
        defines = [f"-D{name}={value}" for name, value in {"show": f'"{show}"', **settings}.items()]
        command = [openscad, "--hardwarnings", "--export-format=asciistl", *defines, "-o", out]
        subprocess.run([*command, CASE], check=True)
        corners = re.findall(r"vertex (\S+) (\S+) (\S+)", out.read_text())
        corners = [tuple(map(float, corner)) for corner in corners]
        return [corners[at : at + 3] for at in range(0, len(corners), 3)]

    return triangles


def edges(mesh):
    return [edge for a, b, c in mesh for edge in ((a, b), (b, c), (c, a))]


def is_manifold(mesh):
    """Every edge belongs to exactly two faces, which run along it in opposite directions."""
    count = Counter(edges(mesh))
    return all(times == 1 and count[end, start] == 1 for (start, end), times in count.items())


def is_one_piece(mesh):
    links, reached, size = edges(mesh), {mesh[0][0]}, 0
    while len(reached) > size:
        size = len(reached)
        reached |= {end for start, end in links if start in reached}
    return all(start in reached for start, _ in links)


def volume(mesh):
    return sum(
        a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) / 6 for a, b, c in mesh for i in range(3)
    )


@pytest.mark.parametrize("settings", [{}, EVERY_OPTION], ids=["as shipped", "every option"])
@pytest.mark.parametrize("piece", ["base", "lid", "panel"])
def test_each_piece_is_one_solid_on_the_printers_bed(render, piece, settings):
    mesh = render(piece, **settings)
    assert is_manifold(mesh)
    assert not is_manifold(mesh[1:])
    assert is_one_piece(mesh)
    assert min(z for face in mesh for _, _, z in face) == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize(
    "settings", [{}, LARGER_PARTS, EVERY_OPTION], ids=["as shipped", "larger parts", "every option"]
)
def test_nothing_collides(render, settings):
    assert volume(render("collisions", **settings)) == pytest.approx(WITNESS, abs=1e-3)


@pytest.mark.parametrize(
    "fault",
    [{"height": 30}, {"pico_at": [31, 55]}],
    ids=["the jumpers hit the lid", "the Pico hits the jumpers"],
)
def test_a_collision_is_found(render, fault):
    mesh = render("collisions", pixels=1, **{"$fn": 8}, **fault)  # coarse, to be quick
    assert volume(mesh) > WITNESS + 10
    assert not is_one_piece(mesh)
