# Tessellated terrain
# A flat grid, cut up by size on screen and raised by a height map. It casts its own shadows.
version: 1
camera: {position: [1060, 100, 210], look_at: [330, 92, 620], fov: 30, near: 5, far: 6000}
pipeline: {msaa: 4, shadow_distance: 1600, shadow_cascades: 2, shadow_normal_bias: 2,
           depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: 128}
  ambient_intensity: 0.9
  fog: {mode: exp2, color: "#c4c0c8", density: 0.00038}
lights:
  - {name: sun, rotation: [16, 6, 0], color: "#ffd2a0", intensity: 2.3, shadows: soft}
materials:
  land:
    shader: Terrain.shader
    set: {_HeightMap: builtin:mountains, _MapSize: 1400, _Height: 205, _EdgePixels: 6,
          _NoiseMap: builtin:noise, _NoiseSize: 190, _Relief: 2.2,
          _SnowLine: 0.42, _RockSlope: 47, _ShoreLine: 0.102, _ShoreColor: "#77705f",
          _RockColor: "#5b595c"}
  lake:
    set: {_BaseColor: "#0e4a5c", _Smoothness: 0.85, _BaseMap: {file: builtin:noise, tiling: 130},
          _BumpMap: builtin:ripples, _BumpScale: 0.13}
objects:
  - {name: land, mesh: {shape: plane, segments: 128}, material: land, position: [-500, 0, 700], scale: 320}
  - {name: lake, mesh: plane, material: lake, position: [-500, 19.5, 700], scale: 320, cast_shadows: false}
