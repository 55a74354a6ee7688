"""`qclass predict`: a result for each line or row, printed or added to the user's table."""
