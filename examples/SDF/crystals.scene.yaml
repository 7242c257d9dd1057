# Ray-marched crystals
# Each crystal is an instance of one cube, with its own colour and radius. Its faces, bevels, depth and shadow come from
# marching a distance field.
version: 1
test: {size: [320, 180]}
camera: {position: [0, 1.1, -6], look_at: [0, 0.88, 0], fov: 36, far: 300}
pipeline: {msaa: 4, shadow_distance: 14, shadow_resolution: 1024, opaque_downsampling: none}
environment:
  sky: builtin:dusk
  ambient: "#3a4270"
  fog: {mode: exp, color: "#33295a", density: 0.02}
lights:
  - {name: moon, rotation: [28, 118, 0], color: "#cfdcff", intensity: 1.5, shadows: soft}
  - {type: point, position: [0.1, 0.95, -0.75], color: "#b060ff", intensity: 2.4, range: 4}
  - {type: point, position: [-1.9, 0.6, -0.7], color: "#20d0ff", intensity: 1.2, range: 3}
  - {type: point, position: [2, 0.6, -0.4], color: "#ff8a40", intensity: 1.2, range: 3}
materials:
  crystal: {shader: Crystal.shader, instancing: true, set: {_PerSample: true, _Glow: 1.6}}
  rock: {set: {_BaseMap: {file: builtin:rock, tiling: [3, 2]}, _BumpMap: builtin:rock_normal, _BaseColor: "#85859a",
               _Smoothness: 0.45}, instancing: true}
  pool:
    shader: ../Water/Water.shader
    set: {_NormalMap: builtin:ripples, _Swell: [5, 0.05, 0.05, -0.08], _Ripples: [1.1, 0.07, -0.04, -0.02], _FoamDepth: 0,
          _DeepColor: "#060a1c", _Visibility: 0.2, _Roughness: 0.03, _Highlight: 0, _ScreenReflections: true}
objects:
  - {name: pool, mesh: plane, material: pool, scale: 50, cast_shadows: false}
  - &rock {name: rock, mesh: {shape: sphere, segments: 64, bumps: {height: 0.3, size: 0.4, octaves: 4, seed: 5}},
           material: rock, position: [0, -0.1, 0.2], rotation: [90, 80, 0], scale: [1.9, 2.5, 0.9]}
  - {<<: *rock, position: [-1.95, -0.1, -0.1], rotation: [90, 100, 0], scale: [1.2, 1.5, 0.55]}
  - {<<: *rock, position: [2, -0.1, 0.3], rotation: [-90, 70, 0], scale: [1.2, 1.6, 0.55]}
  - {<<: *rock, position: [-9.4, -0.1, 15], scale: [3, 4, 1]}
  - {<<: *rock, position: [8.4, 0, 12], scale: [3, 4.5, 1.2]}

  # Each cluster is one tall crystal, and copies that fan out from about the same root.
  - &crystal {name: crystal, material: crystal, pivot: bottom, position: [0, 0.1, 0.2], rotation: [0, 12, -5],
              scale: [0.68, 2.5, 0.68], set: {_BaseColor: "#a868ff", _Radius: 0.46}}
  - &cluster
    name: amethyst
    material: crystal
    pivot: bottom
    position: [0, 0.1, 0.15]
    scatter: &fan
      count: 18
      seed: 1
      area: [0.35, 0.25]
      rotation: {min: [22, 0, 0], max: [62, 360, 0]}
      scale: {between: [[0.22, 0.9, 0.22], [0.42, 1.8, 0.42]]}
      set: {_BaseColor: {between: ["#7a5cff", "#f068e0"]}, _Radius: {min: 0.32, max: 0.5}}
  - {<<: *crystal, position: [-1.95, 0, -0.1], rotation: [0, 0, 10], scale: [0.45, 1.4, 0.45],
     set: {_BaseColor: "#28b4f0", _Radius: 0.46}}
  - <<: *cluster
    name: aquamarine
    position: [-1.95, 0, -0.1]
    scatter: &small
      <<: *fan
      count: 13
      seed: 2
      area: 0.2
      scale: {between: [[0.15, 0.55, 0.15], [0.26, 1.05, 0.26]]}
      set: {_BaseColor: {between: ["#30a0ff", "#30d8c0"]}, _Radius: {min: 0.32, max: 0.5}}
  - {<<: *crystal, position: [2, 0, 0.3], rotation: [0, 30, -12], scale: [0.45, 1.25, 0.45],
     set: {_BaseColor: "#ffb040", _Radius: 0.46}}
  - <<: *cluster
    name: citrine
    position: [2, 0, 0.3]
    scatter: {<<: *small, seed: 3, set: {_BaseColor: {between: ["#ff7a40", "#ffc850"]}, _Radius: {min: 0.32, max: 0.5}}}
  - {<<: *cluster, position: [-9.2, 0.1, 14.8], scatter: {<<: *fan, seed: 4, count: 8}}
  - {<<: *cluster, position: [8.2, 0.2, 11.8], scatter: {<<: *small, seed: 5, scale: [0.45, 1.5, 0.45]}}
