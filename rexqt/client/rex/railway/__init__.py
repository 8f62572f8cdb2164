"""Trains and their schedules."""
