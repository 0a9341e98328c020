"""An event as CSV, as a TOM file and on paper."""
