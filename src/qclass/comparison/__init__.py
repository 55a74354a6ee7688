"""`qclass diff`: which scores really moved between two revisions, from git alone."""
