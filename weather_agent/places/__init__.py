"""Reading a place as it was typed, and choosing among the places that it could mean."""
