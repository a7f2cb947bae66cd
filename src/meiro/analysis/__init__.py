"""Figures about a maze."""
