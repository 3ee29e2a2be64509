"""Saves, links, exports, the browser store and readers of fighters."""
