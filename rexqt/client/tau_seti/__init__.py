"""Battles of Tau Seti in the window."""
