"""The statistics that the other analyses share."""
