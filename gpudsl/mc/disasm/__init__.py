"""Machine code in; instructions and listings out."""
