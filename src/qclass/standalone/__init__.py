"""One model and one file, without DVC: `qclass train`, `qclass evaluate` and `qclass audit`."""
