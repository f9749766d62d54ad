"""Each command's arguments. Nothing heavy is imported here, so that `--help` is quick."""
