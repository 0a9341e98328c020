"""How large a spreadsheet may be. Memory follows the number of cells, not the size of the file."""

MAX_BYTES = 20 * 2**20
# Not counting the header.
MAX_ROWS = 100_000
MAX_CELLS = 1_000_000
MAX_COLUMNS = 200
MAX_SHEETS = 20

TOO_MANY_ROWS = f"The file has more than {MAX_ROWS:,} rows."
TOO_MANY_CELLS = f"The file has more than {MAX_CELLS:,} cells. Remove the columns that are not needed."
SAVE_AGAIN = "Save it again as .xlsx, or as CSV UTF-8."
