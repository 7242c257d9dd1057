# The formatters and linters of C++ and Python.
name: shadery-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang=22
  - ruff=0.16
