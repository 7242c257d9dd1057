# Real editors, in which `./dev editors` tries the language server and the extension.
name: shadery-editors
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nvim=0.12
  - code-server=4.114
