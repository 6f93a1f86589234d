"""The values of a page of a game's own, which is a tab beside its guide."""

from ludoteca.scene.tool_page import Choice, Query, ToolContent, ToolPage

__all__ = ["Choice", "Query", "ToolContent", "ToolPage"]
