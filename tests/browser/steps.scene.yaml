# A red wall, a green square on its top right quarter, and 40 layers that each add 0.02 of blue to the left half.
version: 1
size: [64, 64]
camera: {position: [0, 0, -10], ortho_size: 0.5}
environment: {sky: "#000000"}
pipeline: {depth_texture: false, opaque_texture: false}
materials:
  red: {shader: Unlit/Color, set: {_Color: "#ff0000"}}
  green: {shader: Unlit/Color, set: {_Color: "#00ff00"}}
  "<b>blue</b>": {shader: Add.shader, set: {_Added: [0, 0, 0.02, 0]}}
objects:
  - {name: wall, mesh: quad, material: red, position: [0, 0, 2]}
  - {name: "<script>", mesh: quad, material: green, position: [0.25, 0.25, 1], scale: 0.5}
  - {name: "</script><img src=x onerror=\"document.title='ran'\"><!--{{page.css}}", mesh: quad, material: red,
     position: [9, 0, 0]}
  - {name: layer, mesh: quad, material: "<b>blue</b>", position: [-0.25, 0, 0], scale: [0.5, 1, 1],
     scatter: {count: 40, area: 0.0001}}
