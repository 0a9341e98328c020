"""Swiss pairing, standings and the top cut, as plain Python: values in, values out."""
