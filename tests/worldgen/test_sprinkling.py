from rexqt.worldgen.sprinkling import sprinkle_cities
from tests.worldgen.sketches import ZONING, sketch

COAST = sketch(" ".join(["~~~....^^......"] * 4 + ["~~~..C.^^..~..."] + ["~~~....^^......"] * 5))


def test_ports_lie_by_the_ocean_and_inland_cities_by_no_water():
    sites = sprinkle_cities(ZONING, COAST, inland=5, ports=3, seed=1)
    grid = COAST.grid
    wet = [site for site in sites if any(COAST.terrain[tile] == 1 for tile in grid.neighbours(site.tile))]
    assert (len(sites), [grid.column_row(site.tile)[0] for site in wet]) == (8, [3, 3, 3])
    assert len({site.name for site in sites}) == 8


def test_too_many_fill_the_free_ground_and_leave_gaps():
    sites = sprinkle_cities(ZONING, COAST, inland=500, ports=500, seed=1)
    tiles = {site.tile for site in (*sites, *COAST.cities)}
    assert 15 < len(tiles) == len(sites) + 1
    assert not any(COAST.terrain[tile] or tiles.intersection(COAST.grid.neighbours(tile)) for tile in tiles)


def test_there_are_no_ports_without_water_and_no_cities_without_land():
    assert (
        sprinkle_cities(ZONING, sketch("...."), 0, 2, 1)
        == sprinkle_cities(ZONING, sketch("~~"), 2, 2, 1)
        == []
    )


def test_a_lesser_sea_gets_ports_too():
    assert {site.tile for site in sprinkle_cities(ZONING, sketch("~~~~....~~~"), 0, 9, 1)} == {4, 7}


def test_an_island_in_a_lesser_sea_gets_a_port_and_a_mere_lake_does_not():
    rows = ["~" * 40, *["." * 40] * 9]
    rows[4:7] = [f"....{pool}........~".ljust(40, ".") for pool in ("~~~~~", "~~.~~", "~~~~~")]
    world = sketch(" ".join(rows))
    ports = {world.grid.column_row(site.tile) for site in sprinkle_cities(ZONING, world, 0, 99, 1)}
    assert (6, 5) in ports and all(column < 10 or row == 1 for column, row in ports)
