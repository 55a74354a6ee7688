"""Greedy transition-based dependency parsers, for any CoNLL-U treebank."""
