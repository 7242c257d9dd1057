# From 10 m, with planes at 1 m and 101 m: a wall at 13 m, in front of it two instanced crates at 11 m on the top right
# and top left quarters, and a glow over the bottom left one.
size: [64, 64]
camera: {position: [0, 0, -10], ortho_size: 0.5, near: 1, far: 101}
environment: {sky: "#000000"}
pipeline: {depth_texture: true}
lights: [{shadows: hard}]
materials:
  black: {shader: Unlit/Color, set: {_Color: "#000000"}}
  crate: {shader: Universal Render Pipeline/Lit, instancing: true, set: {_BaseMap: builtin:checker}}
  glow: {shader: Add.shader, set: {_Added: [8, 4.25, 0.5, 0]}}
objects:
  - {name: wall, mesh: quad, material: black, position: [0, 0, 3]}
  - {name: first crate, mesh: cube, material: crate, position: [0.25, 0.25, 1.25], scale: 0.5}
  - {name: second box, mesh: cube, material: crate, position: [-0.25, 0.25, 1.25], scale: 0.5}
  - {name: glow, mesh: quad, material: glow, position: [-0.25, -0.25, 0], scale: 0.5}
  - {name: flare, mesh: quad, material: glow, position: [-0.375, -0.375, -1], scale: 0.25}
