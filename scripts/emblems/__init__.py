"""Paints the cards, medals, emblems and glyphs of the menus. Run scripts/render-emblems."""
