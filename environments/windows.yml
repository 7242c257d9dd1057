# A compiler for Windows, with which `./dev windows` shows that the sources are portable.
name: shadery-windows
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_impl_win-64=15.2
