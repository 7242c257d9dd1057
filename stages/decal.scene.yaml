# The shader is on boxes that were shot at a floor, two walls and a ball. Each box's +Z is the surface's normal.
version: 1
camera: {position: [2.3, 2.1, -3.9], look_at: [-0.1, 0.75, 0.6], fov: 42, far: 200}
pipeline: {shadow_distance: 14, msaa: 4}
environment:
  sky: {image: builtin:sky, rotation: 20}
  ambient_intensity: 0.8
  fog: {mode: linear, color: "#cfe0ee", start: 10, end: 60}
lights:
  - {name: sun, rotation: [48, -50, 0], color: "#fff4e0", intensity: 1.2, shadows: soft}
materials:
  subject: {shader: Decal.shader, set: {_MainTex: builtin:uv}}
  floor: {set: {_BaseMap: {file: builtin:stone, tiling: 50}, _Smoothness: 0.2}}
  plaster: {set: {_BaseColor: "#cfcac0", _Smoothness: 0.15}}
  prop: {set: {_BaseColor: "#8d99a6", _Smoothness: 0.4}}
objects:
  - {name: floor, mesh: plane, material: floor, scale: 12, cast_shadows: false}
  - {name: wall, mesh: cube, material: plaster, position: [0, 1.25, 2.15], scale: [5.6, 2.5, 0.3]}
  - {name: side wall, mesh: cube, material: plaster, position: [-2.65, 1.25, 0.75], scale: [0.3, 2.5, 2.5]}
  - {name: subject, mesh: {shape: sphere, segments: 64}, material: prop, position: [1.35, 0, 0.7], fit: 1.3, pivot: bottom}
decals:
  - material: subject
    size: [1.1, 1.1, 0.6]
    shots:
      - {at: [-0.2, 0, -0.5]}
      - {at: [-0.7, 1.5, 2]}
      - {at: [1.35, 0.65, 0.7], size: [0.8, 0.8, 0.8]}
      - {from: [-1, 1.2, 0.6], direction: [-1, 0, 0]}
