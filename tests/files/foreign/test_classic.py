import pytest

from rexqt.core.text import BadInput
from rexqt.files.foreign import export_losses, export_map, import_map
from tests.files.foreign.scenes import complaint, furnished_world, notes, rows

SURFACES = bytes([0, 1, 2, 3, 4] + [1] * 145 + [4] + [0] * 14_849)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "WORLD.MAP"


def test_it_is_read_row_by_row_and_written_back_the_same(path):
    path.write_bytes(SURFACES)
    world, warnings = import_map(path)
    assert (rows(world)[0][:6], rows(world)[1][:2], world.grid.height, warnings) == (".~^sj~", "j.", 100, ())
    path.unlink()
    export_map(world, path)
    assert (path.read_bytes(), export_losses(world, path)) == (SURFACES, None)


@pytest.mark.parametrize("bits", [0x08, 0x38, 0x40, 0x78, 0xF8])
def test_the_high_bits_are_masked_even_when_they_make_it_look_like_text(path, bits):
    path.write_bytes(bytes(surface | bits for surface in b"\3" + SURFACES[1:]))
    assert import_map(path).world.terrain == b"\3" + SURFACES[1:]
    assert "high five bits" in notes(path)


def test_a_reserved_surface_is_named_with_its_place(path):
    path.write_bytes(SURFACES[:153] + b"\6" + SURFACES[154:])
    assert "column 3, row 1 has the reserved surface 6" in complaint(path)


@pytest.mark.parametrize("content", [SURFACES[:-1], SURFACES + b"\1"], ids=["short", "long"])
def test_a_file_of_another_length_is_refused(path, content):
    path.write_bytes(content)
    assert f"exactly 15,000 bytes, but this has {len(content):,}" in complaint(path)


def test_a_map_of_another_size_is_not_written(path):
    with pytest.raises(BadInput, match="always 150x100 tiles, but this map is 8x6"):
        export_map(furnished_world(), path)
    assert not path.exists()


def test_a_dos_end_of_file_mark_is_no_tile(path):
    path.write_bytes(SURFACES + b"\x1a")
    world, warnings = import_map(path)
    assert (world.terrain, warnings) == (SURFACES, ())


@pytest.mark.parametrize("size", [14_999, 15_001])
def test_a_near_miss_that_looks_like_text_is_told_its_size(path, size):
    path.write_bytes(b"A" * size)
    assert f"but this has {size:,}" in complaint(path)
