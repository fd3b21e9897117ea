"""Paints the crypt tileset and builds arenas from plans typed as text."""
