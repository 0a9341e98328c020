"""Backups: one zip file that holds a SQLite database, whichever database the site itself uses."""
