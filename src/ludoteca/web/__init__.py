"""The site: pages, the HTTP API, and the live connection to a table."""
