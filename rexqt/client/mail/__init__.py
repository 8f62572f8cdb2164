"""Play by mail in the client."""
