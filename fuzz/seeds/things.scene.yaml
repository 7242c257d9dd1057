version: 1
size: [64, 48]
camera: {position: [0, 2, -5], look_at: [0, 0, 0], fov: 60, near: 0.3, far: 100}
pipeline: {depth_texture: true, depth_copy: after_opaques, msaa: 4}
environment: {sky: "#8090a0", fog: {mode: linear, start: 20, end: 50}}
lights: [{type: spot, rotation: [50, -30, 0], intensity: 1, shadows: soft}]
globals: {_Wind: [1, 0, 0, 0], _Cells: {texels: [["#ff0000", [0, 1, 0]]], shape: array, grid: [2, 1], wrap: mirror}}
materials:
  flat: &flat {shader: Flat.shader, keywords: [], instancing: true}
  other: {<<: *flat, instancing: false}
  lit: {set: {_BaseMap: {file: Quarters.png, aniso: 8}, _BaseColor: [1, 0.8, 0.6, 1]}}
objects:
  - {name: ground, mesh: {shape: plane, segments: 2, bumps: {height: 1}, faceted: true}, material: flat}
  - {mesh: Wedges.obj, material: lit, scale: [2, 1, 2], set: {_Smoothness: 1}}
  - {material: other, scatter: {count: 3, area: 4, onto: ground, scale: {min: 1, max: 2}}, spin: [0, 30, 0]}
  - {prefab: Prefabs/Pair.prefab, fit: 2, pivot: bottom}
decals:
  - {material: flat, roll: {one_of: [0, 90]}, lifetime: 5, max_live: 2, shots: [{at: [0, 0, 0], count: 3, spread: 6}]}
