"""`python -m rexqt` is the `rexqt` command."""

from rexqt.cli import main

if __name__ == "__main__":
    main()
