# Builds the npm package. It is 2 GB, so only `./dev npm`, and what needs that, creates it.
name: shadery-wasm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
