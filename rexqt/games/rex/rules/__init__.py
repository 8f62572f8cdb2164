"""The rules of Rex, a topic to a file.

A function that takes a `View` only reads, and windows and bots may call it. One that takes a `Play` changes
the state. `book` pairs each command with its check and its effect.
"""
