"""From a study's params.yaml to every cell's answers, fitting only what is new."""
