# Tessellated terrain
# A flat grid of 8,192 triangles, cut up by size on screen and raised by a height map. It casts its own shadows.
version: 1
camera: {position: [1020, 95, 290], look_at: [380, 95, 700], fov: 32, near: 5, far: 5000}
pipeline: {msaa: 4, shadow_distance: 1500, shadow_cascades: 2, shadow_normal_bias: 2,
           depth_texture: false, opaque_texture: false}
environment:
  sky: {image: builtin:evening, rotation: 135}
  ambient_intensity: 0.9
  fog: {mode: exp2, color: "#c9c2c6", density: 0.00042}
lights:
  - {name: sun, rotation: [16, 45, 0], color: "#ffd2a0", intensity: 2.2, shadows: soft}
materials:
  land:
    shader: Terrain.shader
    set: {_HeightMap: builtin:mountains, _MapSize: 1400, _Height: 240, _EdgePixels: 6,
          _NoiseMap: builtin:noise, _NoiseSize: 160, _Relief: 3}
  lake: {set: {_BaseColor: "#12343f", _Smoothness: 0.88}}
objects:
  - {name: land, mesh: {shape: plane, segments: 64}, material: land, position: [-300, 0, 1200], scale: 280}
  - {name: lake, mesh: plane, material: lake, position: [-300, 23, 1200], scale: 280, cast_shadows: false}
