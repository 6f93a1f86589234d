"""A seat at a site's table, played through the HTTP API. docs/live-bots.md is the manual."""
