"""Composes and synthesises the music. Every piece is in D minor, to suit the sound effects."""
