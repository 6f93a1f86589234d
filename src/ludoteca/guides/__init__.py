"""Guides: the file format, its checker, and the shelf of guides that a site serves."""
