# The yardstick of the compiler's benchmarks.
name: shadery-glslang
channels:
  - conda-forge
  - nodefaults
dependencies:
  - glslang
