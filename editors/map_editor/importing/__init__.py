"""File > Import and File > Export: maps in other programs' formats."""
