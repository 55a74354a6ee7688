"""Faults in a labelled data set, found before anything is trained on it."""
