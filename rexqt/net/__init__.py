"""Play over a network: a host that holds the match, and guests that are sent one seat's view of it."""
