"""An installation and its processes: where data is kept, starting, locking and housekeeping."""
