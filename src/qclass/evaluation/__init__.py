"""Scores, their intervals, and the card that is saved with a model."""
