# Additions to the word lists of reno_memos/language/english.yaml, under the same names.
format: 1
filler: reno
memo_form: reno
common_names: reno nevada
