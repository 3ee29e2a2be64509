"""A short way to write a ready-made fighter."""

from clinch.engine.authoring import Fields


def creature(size: str, scores: tuple[int, int, int], **figures: object) -> Fields:
    abilities = dict(zip(("strength", "dexterity", "constitution"), scores, strict=True))
    return {"size": size, **abilities, **figures}
