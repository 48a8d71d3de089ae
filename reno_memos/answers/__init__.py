"""From ranked memos to checked, cited claims."""
