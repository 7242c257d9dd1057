# Wang tiles
# Sixteen tiles of cobbles, chosen so that their edges match. Stones lie across the borders of the cells.
version: 1
test: {size: [320, 180]}
camera: {position: [-1, 1.3, -5], look_at: [0, 0.15, 0], fov: 45, far: 500}
pipeline: {msaa: 4, depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: -30}
  ambient_intensity: 0.6
  fog: {mode: exp2, color: "#f0cfae", density: 0.012}
lights:
  - {name: sun, rotation: [16, 210, 0], color: "#ffdcae", intensity: 1.9}
materials:
  cobbles:
    shader: Floor.shader
    set:
      _Layout: Wang
      _Quality: High
      _CellSize: 1.3
      _BaseMap: &sharp {file: builtin:wang, aniso: 1, mip_bias: -1}
      _BumpMap: {<<: *sharp, file: builtin:wang_normal}
      _HeightMap: {<<: *sharp, file: builtin:wang_height}
      _NoiseMap: builtin:noise
      _Smoothness: 0.35
      _PatchSize: 17
      _Overgrowth: 0.4
      _MossColor: "#56652a"
      _Wetness: 0.5
objects:
  - {mesh: plane, material: cobbles, scale: 70}
