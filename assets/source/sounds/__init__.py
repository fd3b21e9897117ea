"""Synthesises the game's sound effects. A sound is a list of samples, nominally from -1 to 1."""
