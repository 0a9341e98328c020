"""From a judge's question to its answer. Plain Python, but for `api` and `views`."""
