"""What `rexqt` offers to programs. Import it from there: these modules may move."""
