"""Orders for many units at once: operations, ferry routes and supply runs.

A mission is a struct in the seat's side, written by `SetMission`. Its units have no orders of their own: the
staff steers them a command at a time, and knows a game only as `Forces`.
"""
