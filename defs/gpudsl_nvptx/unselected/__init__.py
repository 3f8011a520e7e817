"""What llc and CUDA's headers write, and no pattern selects. It is here to be read and run."""
