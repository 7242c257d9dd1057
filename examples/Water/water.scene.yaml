# Water
# A cove with two flowing layers of ripples. The depth texture gives its colour, foam and caustics, and the opaque
# texture its refraction and the reflections of the rocks.
version: 1
camera: {position: [0, 3.1, -8], look_at: [0.4, -0.2, 3], fov: 48, far: 2000}
pipeline: {msaa: 4, shadow_distance: 45, shadow_cascades: 2, opaque_downsampling: none}
environment:
  sky: {image: builtin:sky, rotation: 108}
  ambient_intensity: 0.95
  fog: {mode: linear, color: "#c4d9ec", start: 25, end: 520}
lights:
  - {name: sun, rotation: [38, -138, 0], color: "#fff0d8", intensity: 1.45, shadows: soft}
materials:
  water:
    shader: Water.shader
    set:
      _NormalMap: builtin:ripples
      _PackedNormals: builtin:ripples
      _FoamMap: builtin:foam
      _CausticsMap: builtin:caustics
      _FoamDepth: 0.28
      _Roughness: 0.12
      _Caustics: true
      _ScreenReflections: true
  sand: {set: {_BaseMap: builtin:sand, _BumpMap: builtin:sand_normal, _BaseColor: "#f2efea", _Smoothness: 0.1}}
  rock: {set: {_BaseMap: {file: builtin:rock, tiling: [4, 2]}, _BumpMap: builtin:rock_normal, _Smoothness: 0.2},
         instancing: true}
  wood: {set: {_BaseMap: builtin:wood, _Smoothness: 0.15}}
  red: {set: {_BaseColor: "#d8402a", _Smoothness: 0.6}}
objects:
  - {name: water, mesh: plane, material: water, scale: 200, cast_shadows: false}
  - name: bed
    mesh: {shape: plane, segments: 128, scale: 7, uv_scale: 20, bumps: {height: 0.55, size: 5, octaves: 3, seed: 2}}
    material: sand
    position: [6, -3.32, 20]
    rotation: [7.5, 28, 0]
    cast_shadows: false
  - {name: pebbles, mesh: {shape: sphere, segments: 12, bumps: {height: 0.3}}, material: rock, position: [0, 0.02, 0],
     scatter: {count: 110, area: [18, 12], onto: bed, rotation: {min: [0, 0, 0], max: [30, 360, 30]},
               scale: {between: [[0.06, 0.04, 0.07], [0.36, 0.2, 0.3]]}}}

  - &rock {name: rock, mesh: {shape: sphere, segments: 72, bumps: {height: 0.3, size: 0.55, octaves: 5, seed: 3}},
           material: rock, position: [-4.6, -0.3, 4.5], rotation: [90, 80, 0], scale: [3.6, 3.4, 4.2]}
  - {<<: *rock, position: [-7.2, 0, 6], rotation: [80, 120, 20], scale: [5, 4.5, 5.5]}
  - {<<: *rock, position: [-2.7, -0.5, 3], rotation: [20, 10, 80], scale: [1.9, 1.8, 1.6]}
  - {<<: *rock, position: [-0.9, -0.45, -1.2], rotation: [0, 200, 70], scale: [1.3, 1.3, 1.1]}
  - {<<: *rock, position: [-1.6, -0.3, -0.8], rotation: [70, 20, 0], scale: [0.8, 0.7, 0.8]}
  - {<<: *rock, position: [-4, -1, 20], rotation: [90, 30, 0], scale: [4, 4, 5.5]}
  - {<<: *rock, position: [-1.4, -1, 19], rotation: [50, 130, 0], scale: [2.6, 2.6, 3]}
  - {<<: *rock, name: islet, position: [22, -1, 72], rotation: [90, 60, 0], scale: [13, 20, 6]}
  - {<<: *rock, name: islet, position: [31, -1, 70], rotation: [90, 160, 0], scale: [7, 6, 4.5]}

  - {name: buoy, mesh: {shape: sphere, segments: 32}, material: red, position: [0.4, 0.06, 7.5], scale: 0.55}

  # A jetty.
  - &plank {name: plank, material: wood, position: [5.70, 0.7, -0.60], rotation: [0, -24, 0], scale: [1.5, 0.05, 0.31]}
  - {<<: *plank, position: [5.60, 0.7, -0.26], set: {_BaseMap_ST: [1.3, 0.4, 0, 0.1]}}
  - {<<: *plank, position: [5.38, 0.7, 0.02], set: {_BaseMap_ST: [1.2, 0.4, 0, 0.7]}}
  - {<<: *plank, position: [5.29, 0.7, 0.37], set: {_BaseMap_ST: [0.9, 0.4, 0, 0.6]}}
  - {<<: *plank, position: [5.14, 0.7, 0.68], set: {_BaseMap_ST: [1.0, 0.4, 0, 0.2]}}
  - {<<: *plank, position: [4.98, 0.7, 1.00], set: {_BaseMap_ST: [0.9, 0.4, 0, 0.7]}}
  - {<<: *plank, position: [4.89, 0.7, 1.34], set: {_BaseMap_ST: [1.3, 0.4, 0, 0.5]}}
  - {<<: *plank, position: [4.70, 0.7, 1.64], set: {_BaseMap_ST: [0.9, 0.4, 0, 0.0]}}
  - {<<: *plank, position: [4.52, 0.7, 1.94], set: {_BaseMap_ST: [1.0, 0.4, 0, 0.3]}}
  - {<<: *plank, position: [4.41, 0.7, 2.27], set: {_BaseMap_ST: [1.2, 0.4, 0, 0.5]}}
  - {<<: *plank, position: [4.28, 0.7, 2.60], set: {_BaseMap_ST: [0.8, 0.4, 0, 0.0]}}
  - {<<: *plank, position: [4.12, 0.7, 2.91], set: {_BaseMap_ST: [0.8, 0.4, 0, 0.5]}}
  - {<<: *plank, position: [4.04, 0.7, 3.26], set: {_BaseMap_ST: [1.1, 0.4, 0, 0.2]}}
  - {<<: *plank, position: [3.89, 0.7, 3.57], set: {_BaseMap_ST: [1.2, 0.4, 0, 0.7]}}
  - {<<: *plank, position: [3.74, 0.7, 3.89], set: {_BaseMap_ST: [1.2, 0.4, 0, 0.8]}}
  - {<<: *plank, position: [3.55, 0.7, 4.19], set: {_BaseMap_ST: [1.3, 0.4, 0, 1.0]}}
  - {<<: *plank, position: [3.39, 0.7, 4.50], set: {_BaseMap_ST: [1.2, 0.4, 0, 0.7]}}
  - &beam {<<: *plank, name: beam, position: [4.10, 0.6, 1.64], scale: [0.1, 0.15, 6]}
  - {<<: *beam, position: [5.10, 0.6, 2.09]}
  - &pile {name: pile, mesh: cylinder, material: wood, position: [2.86, -1, 4.05], scale: [0.2, 2.1, 0.2]}
  - {<<: *pile, position: [4.14, -1, 4.62]}
  - {<<: *pile, position: [3.72, -1, 2.13]}
  - {<<: *pile, position: [5.00, -1, 2.70]}
  - {<<: *pile, position: [4.57, -1, 0.21]}
  - {<<: *pile, position: [5.85, -1, 0.78]}
