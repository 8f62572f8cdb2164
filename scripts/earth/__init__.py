"""The parts of `make_earth.py`."""
