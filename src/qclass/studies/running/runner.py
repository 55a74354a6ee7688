"""Fitting the cells of a study that no earlier run has finished."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from qclass.embeddings.vectors import Vectors
from qclass.features.vectors import BUILT_IN, VectorSource
from qclass.runtime.progress import progress, say
from qclass.studies.outcomes import Outcome
from qclass.studies.running.dispatch import as_finished
from qclass.studies.running.fits import Fit, Job
from qclass.studies.running.grids import Cell
from qclass.studies.running.questions import Questions
from qclass.studies.running.store import Store, checksum, digest
from qclass.studies.running.wikipedia import tables_folder, tables_of
from qclass.text.language import Language


class Runner:
    def __init__(self, store: Store, vectors: Path) -> None:
        """`vectors` is the folder that the study's vectors stage wrote."""
        self._store, self._vectors = store, vectors
        self._questions = cache(lambda corpus: Questions(corpus, store))
        self._checksum = cache(checksum)
        self._trained: dict[str, list[Vectors]] = {}

    def outcomes(self, cells: Sequence[Cell]) -> list[Outcome]:
        planned = [self._fits(cell) for cell in cells]
        fits = {fit.key: fit for runs in planned for run in runs for fit in run}
        new = [fit for key, fit in fits.items() if not self._store.holds(key)]
        say(f"{len(cells)} cells take {len(fits)} fits, of which {len(new)} are new")
        if new:
            self._finish(new)
        return [self._outcome(cell, runs) for cell, runs in zip(cells, planned, strict=True)]

    def _fits(self, cell: Cell) -> list[list[Fit]]:
        """(seeds, folds)"""
        language = self._language(cell)
        files = [table.path for table in tables_of(cell, language, self._vectors)]
        own = [Path(name) for name in cell.vectors if name not in BUILT_IN]
        # The words of a user's file go through the text path.
        key = digest([*map(self._checksum, files + own)], own and language.settings.model_dump())
        samples = self._questions(cell.subject.corpus).samples(cell)
        return [[Fit(cell, sample, seed, key) for sample in samples] for seed in cell.seeds]

    def _finish(self, fits: Sequence[Fit]) -> None:
        chains = defaultdict(list)
        for fit in fits:
            chains[fit.foundation].append(fit)
        jobs = (Job(chain, self._tables(chain[0])) for chain in chains.values())
        with progress(None, "Fitting", total=len(fits), unit="fit") as bar:
            for finished in as_finished(jobs):
                for key, answers in finished.items():
                    self._store.write(key, answers)
                bar.update(len(finished))

    def _tables(self, fit: Fit) -> list[Vectors]:
        """Vectors that learn from questions learn from this fold's training rows, and only once."""
        cell, (inputs, _) = fit.cell, fit.sample.data.train
        if not cell.vectors:
            return []
        language, wanted = self._language(cell), cell.settings
        folder = tables_folder(self._vectors, language, cell.embedding)
        source = VectorSource(language, cell.embedding, folder)
        if wanted.vectors_from == "wikipedia":
            return source.get(wanted, inputs)
        key = digest(inputs, str(folder), wanted.vectors, wanted.vectors_from, wanted.vocabulary)
        if key not in self._trained:
            self._trained[key] = source.get(wanted, inputs)
        return self._trained[key]

    def _outcome(self, cell: Cell, runs: list[list[Fit]]) -> Outcome:
        answers = [[self._store.read(fit.key) for fit in run] for run in runs]
        labels, confidences = (
            [[value for fold in run for value in fold[field]] for run in answers]
            for field in ("labels", "confidences")
        )
        corpus, truth = cell.subject.corpus, [y for fit in runs[0] for y in fit.sample.truth]
        tags = self._questions(corpus).tags(cell.wording)
        folds = cell.splitting.folds
        return Outcome(cell.grid, cell.place, corpus, folds, truth, labels, confidences, tags)

    def _language(self, cell: Cell) -> Language:
        return self._questions(cell.subject.corpus).language(cell.wording)
