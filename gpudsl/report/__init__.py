"""What `show` and `diff` say."""
