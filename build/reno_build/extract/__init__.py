"""The passes that turn a memo's text into sections, mentions and relations."""
