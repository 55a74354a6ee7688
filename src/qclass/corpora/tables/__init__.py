"""Users' files of any format as rows and columns: reading them, and writing them back."""
