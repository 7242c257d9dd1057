# Endless floor
# One flagstone texture, turned at random in each cell, with brass inlays, moss and puddles. The rocks are instanced,
# and the grass comes from a geometry stage.
version: 1
test: {size: [320, 180]}
camera: {position: [9.9, 2.15, -29.4], look_at: [13.2, 0.75, -21], fov: 42, far: 800}
pipeline: {msaa: 4, shadow_distance: 45, shadow_cascades: 2, depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: -58}
  ambient_intensity: 0.62
  fog: {mode: exp2, color: "#f0cfae", density: 0.009}
lights:
  - {name: sun, rotation: [16, 238, 0], color: "#ffdcae", intensity: 3, shadows: soft}
materials:
  floor:
    shader: Floor.shader
    set:
      <<: &pattern
        _Layout: Rotate
        _CellSize: 3
        # A bias in place of anisotropy: see docs/effects/floor.md.
        _HeightMap: &sharp {file: builtin:stone_height, aniso: 1, mip_bias: -1.25}
        _NoiseMap: builtin:noise
        _PatchSize: 32
        _Overgrowth: 0.555
        _Inlay: true
        _InlayRadius: 1.45
      _Quality: High
      _BaseMap: {<<: *sharp, file: builtin:stone}
      _BumpMap: {<<: *sharp, file: builtin:stone_normal}
      _Smoothness: 0.2
      _Wetness: 0.45
      _InlaySmoothness: 0.7
  grass:
    shader: Grass.shader
    set: {<<: *pattern, _ThinStart: 8, _ThinEnd: 48, _Height: 0.32, _TipColor: "#6f8f30"}
  rock:
    shader: Rock.shader
    instancing: true
    set: {_NoiseMap: builtin:noise, _NoiseSize: 3.5, _Relief: 0.12, _Overgrowth: 0.42}
objects:
  - {name: floor, mesh: plane, material: floor, scale: 70, cast_shadows: false}
  - {name: near grass, mesh: {shape: plane, segments: 180}, material: grass, position: [14, 0, -21], scale: 1.6}
  - &far {name: far grass, mesh: {shape: plane, segments: 180}, material: grass, position: [23, 0, 4.5],
          scale: [5, 1, 3.5]}
  - {<<: *far, position: [35, 0, -21], scale: [2.6, 1, 1.6]}
  - &stone
    name: standing stone
    mesh: {shape: capsule, segments: 10, scale: [1.3, 3, 0.9], bumps: {height: 0.45, size: 0.9}, faceted: true}
    material: rock
    position: [10.2, 0.7, -17.6]
    rotation: [0, 50, 3]
    set: {_BaseColor: "#9a9288"}
  - {<<: *stone, position: [20.5, 0.5, -17], rotation: [4, 200, -5], set: {_BaseColor: "#86888e"}}
  - <<: *stone
    position: [40, 0.5, 27]
    scatter:
      count: 30
      area: [90, 62]
      rotation: {min: [-6, 0, -6], max: [6, 360, 6]}
      scale: {between: [0.7, 1.4]}
      set: &tints {_BaseColor: {between: ["#7a7e88", "#b8a084"]}}
  - name: rocks
    mesh: {shape: sphere, segments: 10, bumps: {height: 0.3, size: 0.7}, faceted: true}
    material: rock
    position: [12, 0.04, -24]
    scatter:
      count: 600
      area: 70
      clear_radius: 2.2
      rotation: {min: [0, 0, 0], max: [30, 360, 30]}
      scale: {min: [0.25, 0.2, 0.25], max: [0.9, 0.55, 0.7]}
      set: *tints
