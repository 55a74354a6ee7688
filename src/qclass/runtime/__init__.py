"""What every part runs on: errors, settings, saved folders, progress and the processor."""
