def template() -> None:
    """An empty sheet of posts to draw on."""
