"""Progress on standard error, which leaves standard output to results."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def say(message: str) -> None:
    """Print a line without breaking a bar that is on screen."""
    tqdm.write(message, file=sys.stderr)


def progress(items: Iterable[Any] | None, description: str, **options: Any) -> tqdm[Any]:
    """A bar that quick work never shows, and that adds little to a log. Options are tqdm's."""
    interval = 0.2 if sys.stderr.isatty() else 20
    return tqdm(
        items,
        description,
        delay=max(1, interval),
        mininterval=interval,
        maxinterval=60,
        leave=False,
        **options,
    )
