"""The editor's docks."""
