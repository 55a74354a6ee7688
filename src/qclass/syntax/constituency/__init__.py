"""A sequence-to-sequence constituency parser, with its treebanks and its scores."""
