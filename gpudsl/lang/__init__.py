"""What an author writes. The public names are exported from `gpudsl`."""
