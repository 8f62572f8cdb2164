"""Games without a window: computer players left to themselves, and replays."""
