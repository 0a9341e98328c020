"""A story of something gone wrong, read into a row of the penalty table and the steps that fix it."""
