"""The rules of the strategic map, by topic. A check takes a view; an effect takes a `Play`."""
