# Smoothing a low-polygon mesh
# The same knot of 360 triangles three times: as it is, with each edge cut in three, and cut by size on screen.
version: 1
test: {size: [320, 180]}
camera: {position: [0, 3.4, -11], look_at: [0, 0.9, 0], fov: 22.5}
pipeline: {msaa: 4, shadow_distance: 18, depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: -130}
  ambient_intensity: 0.8
  fog: {color: "#161a22", start: 10.5, end: 17}
lights:
  - {name: key, rotation: [52, -25, 0], color: "#ffe9d0", intensity: 1.5, shadows: soft}
  - {name: rim, rotation: [20, 140, 0], color: "#a8ccff", intensity: 0.9}
materials:
  glaze: {shader: SmoothMesh.shader, set: {_BaseColor: "#c2461f", _Smoothness: 0.8, _MaxFactor: 15, _EdgePixels: 5}}
  lines: {shader: Wireframe.shader, set: {_Shape: Curved, _LineColor: "#ffe9c870", _EdgePixels: 5}}
  table: {set: {_BaseColor: "#2b323d", _Smoothness: 0.1}}
objects:
  - {mesh: plane, material: table, scale: 20}
  - {name: backdrop, mesh: quad, material: table, position: [0, 0, 20], scale: 50, cast_shadows: false}
  - &coarse {mesh: knot.obj, material: glaze, position: [-2.55, 0, 0], pivot: bottom, set: {_MaxFactor: 1}}
  - {<<: *coarse, material: lines}
  - &finer {<<: *coarse, position: [0, 0, 0], set: {_MaxFactor: 3}}
  - {<<: *finer, material: lines}
  - {mesh: knot.obj, material: glaze, position: [2.55, 0, 0], pivot: bottom}
  - {text: &words {string: Factor 1, size: 0.14, color: "#e9b872"}, position: [-2.06, 0.27, -2.5], rotation: &facing [13, 0, 0]}
  - {text: {<<: *words, string: Factor 3}, position: [0, 0.27, -2.5], rotation: *facing}
  - {text: {<<: *words, string: Edges of 5 pixels}, position: [2.06, 0.27, -2.5], rotation: *facing}
