"""Reads a picture of a maze: colours become ink, ink becomes a layout with doors, and the layout gives the ends."""
