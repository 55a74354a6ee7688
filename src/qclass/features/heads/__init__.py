"""The word of an English question that names what it asks for, and features made from it."""
