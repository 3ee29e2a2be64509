"""Odds and target numbers, worked out from the resolvers and their checks."""
