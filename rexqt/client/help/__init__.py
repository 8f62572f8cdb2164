"""The help window: the manual, and an encyclopedia of the rules in force."""
