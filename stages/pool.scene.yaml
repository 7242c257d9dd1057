# The shader is the water of a pool, 12 m square with uvs from 0 to 1. Steps and a sloping bed give every depth down to
# 3 m, and rocks and posts break the surface.
version: 1
camera: {position: [3.6, 2.7, -7.2], look_at: [-0.3, -0.5, -0.6], fov: 48, far: 500}
pipeline: {msaa: 4, shadow_distance: 24, opaque_downsampling: none}
environment:
  sky: {image: builtin:sky, rotation: -135}
  ambient_intensity: 0.75
  fog: {mode: linear, color: "#cfe0ee", start: 18, end: 110}
lights:
  - {name: sun, rotation: [42, 105, 0], color: "#fff1dc", intensity: 1.5, shadows: soft}
materials:
  subject: {set: {_Surface: 1, _BaseColor: "#1b7f9688", _BumpMap: builtin:ripples, _BaseMap_ST: [4, 4], _Smoothness: 0.95}}
  paving: {set: {_BaseMap: builtin:stone, _BumpMap: builtin:stone_normal, _Smoothness: 0.2}}
  bed: {set: {_BaseMap: builtin:wang, _BaseColor: [0.6, 0.74, 0.76], _Smoothness: 0.1}}
  kerb: {set: {_BaseColor: "#d6cfc0", _DetailAlbedoMap: builtin:noise, _DetailAlbedoMapScale: 0.3, _Smoothness: 0.2}}
  rock: {set: {_BaseColor: "#84807a", _DetailAlbedoMap: {file: builtin:noise, tiling: 4}, _Smoothness: 0.25}}
  clay: {set: {_BaseColor: "#c4552f", _Smoothness: 0.65}}
objects:
  - {name: subject, mesh: {shape: plane, segments: 48, scale: 1.2}, material: subject, fit: 12, pivot: top}
  - {name: bed, mesh: {shape: plane, scale: 1.3, uv_scale: 2}, material: bed, position: [0, -1.6, 0], rotation: [12, 0, 0]}

  # Four slabs round the pool, each turned a quarter further.
  - &deck {name: deck, mesh: {shape: plane, segments: 1, scale: [12, 1, 13.2], uv_scale: [40, 44]}, material: paving,
           position: [66, 0.2, 60], cast_shadows: false}
  - {<<: *deck, position: [60, 0.2, -66], rotation: [0, 90, 0]}
  - {<<: *deck, position: [-66, 0.2, -60]}
  - {<<: *deck, position: [-60, 0.2, 66], rotation: [0, 90, 0]}
  - &wall {name: wall, mesh: {shape: cube, uv_scale: [6, 1]}, material: kerb, position: [0, -1.7, 6.2], scale: [13, 4, 0.6]}
  - {<<: *wall, position: [0, -1.7, -6.2]}
  - {<<: *wall, position: [6.2, -1.7, 0], rotation: [0, 90, 0], scale: [11.8, 4, 0.6]}
  - {<<: *wall, position: [-6.2, -1.7, 0], rotation: [0, 90, 0], scale: [11.8, 4, 0.6]}

  - &step {name: step, mesh: {shape: cube, uv_scale: 2}, material: kerb, position: [-5.5, -1.9, 0], scale: [0.8, 4, 4]}
  - {<<: *step, position: [-4.7, -2.2, 0]}
  - {<<: *step, position: [-3.9, -2.5, 0]}
  - {<<: *step, position: [-3.1, -2.8, 0]}

  - &rock {name: rock, mesh: {shape: sphere, segments: 48, bumps: {height: 0.28, size: 0.6, octaves: 4, seed: 3}},
           material: rock, position: [2.3, -0.5, 0.2], scale: [2.3, 2.6, 2]}
  - {<<: *rock, position: [1.2, -0.5, -0.8], rotation: [40, 100, 0], scale: [1.3, 1.5, 1.6]}
  - {<<: *rock, position: [-1.4, -0.45, -3.4], rotation: [0, 200, 70], scale: [1.3, 1.4, 1.1]}
  - {name: ball, mesh: {shape: sphere, segments: 48}, material: clay, position: [-1.2, 0.08, 0.6], scale: 0.9}
  - &post {name: post, mesh: {shape: cylinder, segments: 32}, material: kerb, position: [-3, -0.9, 4], scale: [0.45, 2.3, 0.45]}
  - {<<: *post, position: [0, -0.9, 4]}
  - {<<: *post, position: [3, -0.9, 4]}
