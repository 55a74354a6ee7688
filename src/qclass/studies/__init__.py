"""The papers' experiments: grids of cells, the runner that fits them, and tables and verdicts."""
