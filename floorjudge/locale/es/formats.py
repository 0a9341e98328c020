from floorjudge.locale.numbers import DECIMAL_SEPARATOR as DECIMAL_SEPARATOR
