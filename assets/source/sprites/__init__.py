"""Draws the game's sprites. Run `python3 -m sprites` in assets/source to rebuild them.

A sprite is a horizontal strip of square frames, and a frame's centre is the position of the
thing it shows. Characters face right, and things that turn point right.
"""
