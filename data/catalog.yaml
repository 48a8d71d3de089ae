format: 1
# The site labels this catalog's text as model-written. Remove the line in a catalog that people write.
written_by: model
