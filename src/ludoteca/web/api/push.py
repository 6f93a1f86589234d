"""The routes with which a browser subscribes to Web Push. They are private to the client."""

from fastapi import Request, Response

from ludoteca.tables import edits
from ludoteca.tables.seats import Device
from ludoteca.web.api.dependencies import CallerDep, new_router
from ludoteca.web.messages import Subscription, read_body, reply
from ludoteca.web.site import Site, SiteDep, browser_language

router = new_router()


async def read_device(request: Request, site: Site) -> tuple[str, Device | None]:
    """Return a subscription's endpoint, and its device unless it comes without keys."""
    body = await read_body(request, Subscription)
    if not body.keys:
        return body.endpoint, None
    lang, address = browser_language(request), f"https://{request.url.hostname}"[:260]
    device = Device(body.endpoint, body.keys.p256dh, body.keys.auth, lang, address)
    site.registry.push_sender.validate_device(device)
    return body.endpoint, device


@router.post("/{id}/push", include_in_schema=False)
async def subscribe(request: Request, site: SiteDep, caller: CallerDep) -> Response:
    """Store a browser's push subscription for a seat, or remove it if it comes without keys."""
    await caller.change(edits.set_device, caller.seat, *await read_device(request, site))
    return reply({})
