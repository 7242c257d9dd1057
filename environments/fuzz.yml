# A compiler with libFuzzer and the sanitizers.
name: shadery-fuzz
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - compiler-rt=22
