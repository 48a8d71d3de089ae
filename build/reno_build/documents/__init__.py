"""From a folder of files to memos, each with its id, header and sections."""
