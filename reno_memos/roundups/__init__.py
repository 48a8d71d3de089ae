"""What the memos say of one ward, one meeting or one week. The pages and the answers both draw on it."""
