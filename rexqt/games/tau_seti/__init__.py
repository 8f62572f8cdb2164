"""Battles of Tau Seti: starships designed from modules, and flown under Newton's laws."""
