"""What instructions do where their patterns do not say it all."""
