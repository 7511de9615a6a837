"""Makes this process a web server."""

import gc

import uvicorn
from django.conf import settings
from django.urls import reverse

from config import environment
from config.launcher import database, open_files, shared_access, welcome
from config.launcher.address import Address
from config.launcher.heap import trim_heap


def serve(address: Address) -> None:
    shared_access.adopt_as_web_server(address)
    print(welcome.table(welcome.access_rows(address)), flush=True)
    database.disconnect()
    open_files.raise_limit()
    open_files.fit_streams()
    settings.ALLOWED_HOSTS.append(address.local_host)
    if address.is_wildcard and not environment.text("STORYHOLD_ALLOWED_HOSTS"):
        settings.ALLOWED_HOSTS.append("*")
    settings.NETWORK_URL = next(iter(address.network_urls), "")
    config = uvicorn.Config(
        "config.asgi:application",
        host=address.host,
        port=address.port,
        loop="uvloop",
        http="httptools",
        lifespan="off",
        log_config=None,
        access_log=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        # Longer than a proxy keeps its own idle connections, or it would send on one that closes.
        timeout_keep_alive=130,
        # Event streams never end by themselves.
        timeout_graceful_shutdown=1,
    )
    config.load()
    reverse("login")  # imports every view
    gc.freeze()  # What has loaded stays for good, so no collection need look through it again.
    trim_heap()
    uvicorn.Server(config).run()
