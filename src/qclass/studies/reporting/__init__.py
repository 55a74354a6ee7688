"""From a study's outcomes to the tables, figures and verdicts that its report.yaml lists."""
