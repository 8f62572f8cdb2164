"""The spec editor: any game's rules as spreadsheets, laid out from the type of those rules."""
