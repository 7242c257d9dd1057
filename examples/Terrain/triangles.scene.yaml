# The terrain's triangles
# Factors by distance. Each edge is cut by its own two ends, so fine and coarse patches meet without cracks.
version: 1
test: {size: [320, 180]}
camera: {position: [760, 230, 420], look_at: [380, 70, 720], fov: 40, near: 5, far: 5000}
pipeline: {msaa: 4, shadow_distance: 1200, depth_texture: false, opaque_texture: false}
environment:
  sky: "#161a22"
  ambient: "#4a5a78"
  fog: {color: "#161a22", start: 450, end: 1500}
lights:
  - {name: sun, rotation: [28, 14, 0], color: "#cfe0ff", intensity: 1.4, shadows: soft}
materials:
  land:
    shader: Terrain.shader
    set:
      <<: &shape {_HeightMap: builtin:mountains, _MapSize: 1400, _Height: 205,
                  _Factors: Distance, _MaxFactor: 9, _NearDistance: 330, _FarDistance: 760}
      _ShoreColor: &slate "#2c3d52"
      _GrassColor: *slate
      _ForestColor: *slate
      _RockColor: *slate
      _SnowColor: "#52688a"
  lines: {shader: Wireframe.shader, set: {<<: *shape, _LineColor: "#ffc47ab0"}}
objects:
  - &grid {mesh: {shape: plane, segments: 40}, material: land, position: [-300, 0, 1300], scale: 260}
  - {<<: *grid, material: lines}
