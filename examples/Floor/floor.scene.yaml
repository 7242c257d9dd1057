# Endless floor
# One flagstone texture, turned at random in each cell, with brass inlays, moss and puddles. The rocks are instanced,
# and the grass comes from a geometry stage.
version: 1
camera: {position: [-2.6, 1.9, -5.2], look_at: [0.6, 0.75, 3], fov: 42, far: 800}
pipeline: {msaa: 4, shadow_distance: 45, shadow_cascades: 2, depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: -55}
  ambient_intensity: 0.85
  fog: {mode: exp, color: "#f0cfae", density: 0.008}
lights:
  - {name: sun, rotation: [16, 235, 0], color: "#ffdcae", intensity: 2.8, shadows: soft}
materials:
  floor:
    shader: Floor.shader
    set:
      <<: &pattern
        _Layout: Rotate
        _CellSize: 3
        _HeightMap: builtin:stone_height
        _NoiseMap: builtin:noise
        _PatchSize: 37
        _Overgrowth: 0.52
      _Quality: High
      _BaseMap: builtin:stone
      _BumpMap: builtin:stone_normal
      _Wetness: 0.5
      _Inlay: true
      _InlayRadius: 1.7
  grass:
    shader: Grass.shader
    set: {<<: *pattern, _ThinStart: 10, _ThinEnd: 36}
  rock:
    shader: Rock.shader
    instancing: true
    set: {_NoiseMap: builtin:noise}
objects:
  - {name: floor, mesh: plane, material: floor, scale: 70, cast_shadows: false}
  - {name: grass, mesh: {shape: plane, segments: 200}, material: grass, position: [4, 0, 11], scale: 2.8}
  - name: standing stones
    mesh: {shape: cube, segments: 12, scale: [1, 3.6, 0.7], bumps: {height: 0.3, size: 0.9, octaves: 4}}
    material: rock
    position: [12, 0.9, 34]
    scatter:
      count: 22
      area: [70, 56]
      rotation: {min: [-6, 0, -6], max: [6, 360, 6]}
      scale: {between: [0.8, 1.5]}
      set: &tints {_BaseColor: {between: ["#70747c", "#b09a80"]}}
  - name: rocks
    mesh: {shape: sphere, segments: 14, bumps: {height: 0.4, size: 0.6}, faceted: true}
    material: rock
    scatter:
      count: 500
      area: 70
      clear_radius: 2.5
      rotation: {min: [0, 0, 0], max: [30, 360, 30]}
      scale: {min: [0.2, 0.15, 0.2], max: [0.9, 0.6, 0.7]}
      set: *tints
