"""The rules of the field. They need only the tables and a `Battle`, all of which both sides can see."""
