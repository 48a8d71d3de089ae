"""What is known about the memos: records, names, and the database that holds them."""
