"""Builders for the buttons, tables and forms of a View."""
