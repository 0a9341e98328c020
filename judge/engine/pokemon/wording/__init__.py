"""Compiles printed text into the vocabulary, clause by clause. A text with one word left over is refused."""
