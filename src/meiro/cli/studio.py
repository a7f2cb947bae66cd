from typing import Annotated

from meiro.cli.messages import tell
from meiro.cli.options import option

Port = Annotated[int | None, option(None, "By default 8416, or a free port if that is taken.", metavar="N")]
NoBrowser = Annotated[bool, option(None, "Only print the address.", "--no-browser")]


def studio(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Watch, make, draw, open and play mazes in the browser."""
    import threading
    import webbrowser

    from meiro.studio.serving import address_of, listen, new_server
    from meiro.studio.warming import warming

    listener, warm = listen(port), threading.Event()
    server = threading.Thread(target=new_server(warm).run, args=[[listener]], daemon=True)
    with warming(warm):
        server.start()
        print(address_of(listener), flush=True)
        tell("The studio is open at this address. Ctrl-C closes it.")
        if not no_browser:
            webbrowser.open(address_of(listener))
        while server.is_alive():  # not in this thread, where Uvicorn would make Ctrl-C wait for a long job
            server.join(0.2)
