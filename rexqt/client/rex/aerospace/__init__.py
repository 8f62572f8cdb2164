"""Bombers, satellites and the defences against them."""
