# Runs the manual's and the browser's tests, eslint, and the builds of the npm package and the extension.
name: shadery-node
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=22
