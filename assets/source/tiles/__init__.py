"""Paints the tilesets and builds the arenas from plans typed as text.

Each of crypt, library and forge is a look: the modules that paint one tileset. The arenas are in
plans, and the modules beside this one are what they all share.
"""
