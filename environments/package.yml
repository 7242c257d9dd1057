# Makes the conda package.
name: shadery-package
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rattler-build
