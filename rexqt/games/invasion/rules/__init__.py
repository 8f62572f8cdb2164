"""The rules by topic. Each `check_` asks a view; each effect is given a `Play`."""
