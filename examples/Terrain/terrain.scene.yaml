# Tessellated terrain
# A flat grid, cut up by size on screen and raised by a height map. It casts its own shadows. The lake is the water.
version: 1
test: {size: [320, 180]}
camera: {position: [1060, 100, 210], look_at: [330, 92, 620], fov: 30, near: 5, far: 6000}
pipeline: {msaa: 4, shadow_distance: 1600, shadow_normal_bias: 2, opaque_downsampling: none}
environment:
  sky: {image: builtin:evening, rotation: 128}
  ambient_intensity: 0.9
  fog: {mode: exp2, color: "#c4c0c8", density: 0.00038}
lights:
  - {name: sun, rotation: [16, 6, 0], color: "#ffd2a0", intensity: 2.3, shadows: soft}
materials:
  land:
    shader: Terrain.shader
    set: {_HeightMap: {file: builtin:mountains, aniso: 1}, _MapSize: 1400, _Height: 205, _EdgePixels: 10,
          _NoiseMap: {file: builtin:noise, aniso: 1, mip_bias: -0.75}, _NoiseSize: 190, _Relief: 2.2,
          _SnowLine: 0.42, _RockSlope: 47, _ShoreLine: 0.102, _ShoreColor: "#77705f",
          _RockColor: "#5b595c"}
  lake:
    shader: ../Water/Water.shader
    set: {_NormalMap: {file: builtin:ripples, aniso: 2}, _Swell: [70, 0.025, 0.5, 0], _Ripples: [17, 0.04, 0, 0.4],
          _DeepColor: "#0b3a48", _Visibility: 3, _EdgeFade: 0.3, _FoamDepth: 0, _Roughness: 0.04,
          _ScreenReflections: true, _ReflectionReach: 1200}
objects:
  - {name: land, mesh: {shape: plane, segments: 128}, material: land, position: [-500, 0, 700], scale: 320}
  - {name: lake, mesh: plane, material: lake, position: [-500, 19.5, 700], scale: 320, cast_shadows: false}
