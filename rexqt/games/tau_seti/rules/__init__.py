"""The rules by topic. A `check_` function takes a view and is pure; an effect takes a `Play`."""
