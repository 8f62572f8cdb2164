"""Makes the Earth maps in maps/ from NOAA's ETOPO 20-minute relief.

python scripts/make_earth.py etopo20.cdf
"""

import argparse
from pathlib import Path

from earth import invasion, rex

from rexqt.files.bundled import bundled
from rexqt.files.maps import write_map


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the Earth maps in maps/.")
    parser.add_argument("etopo", type=Path, help="etopo20.cdf, from NOAA's Ferret data sets")
    etopo, folder = parser.parse_args().etopo, bundled("maps")
    rough, plain = rex.earths(etopo)
    write_map(rough, folder / "earth.rexmap")
    write_map(plain, folder / "earth-plain.rexmap")
    write_map(invasion.earth(etopo), folder / "invasion" / "earth.rexmap")


if __name__ == "__main__":
    main()
