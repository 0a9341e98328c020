"""The product's settings, pointed at a throwaway data folder."""
SECRET_KEY="x"
