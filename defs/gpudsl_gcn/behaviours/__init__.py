"""What instructions compute where no pattern says it, or where the hardware does more."""
