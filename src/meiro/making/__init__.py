"""The public ways to make a maze: each checks its options, then puts the layers below to work."""
