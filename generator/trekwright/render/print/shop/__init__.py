"""The interior and the cover that a print shop makes a book from."""
