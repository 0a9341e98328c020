"""The `.tdf` files of TOM, the official Play! Pokémon tournament program, as plain Python."""
