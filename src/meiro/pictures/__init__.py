"""Images and words, turned into the cells of a maze."""
