# The shader on a quad that exactly fills the picture, with uv (0, 0) at the bottom left, over black.
version: 1
size: [768, 768]
camera: {position: [0, 0, -2], ortho_size: 0.5, far: 10}
environment: {sky: "#000000", ambient: "#595959"}
lights:
  - {name: sun, rotation: [30, 30, 0]}
materials:
  subject: {set: {_BaseMap: builtin:uv}}
objects:
  - {name: subject, mesh: quad, material: subject, fill_view: 2, fit: 1, pivot: center}
