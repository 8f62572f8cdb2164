"""Play by mail, with no Qt: a person's own copies, and writing, checking and watching for letters."""
