"""Training, downloading or copying a Stanza tagger. `text.tagger` runs it."""
