"""From a question or search text to ranked memos."""
