# Distance-field text
# One small distance field for each glyph gives its face, weight, outline, glow and shadow, with an edge one pixel wide
# at every size and angle.
version: 1
test: {size: [320, 180]}
camera: {position: [-1.5, -0.2, -7.4], look_at: [-0.15, 0, 0], fov: 36}
pipeline: {depth_texture: false, opaque_texture: false}
environment: {sky: "#000000", ambient: "#343a58"}
lights:
  - {type: point, position: [-1.7, 1.2, -1.3], color: "#ff2f92", intensity: 2.6, range: 8}
  - {type: point, position: [1.7, 1.2, -1.3], color: "#a040ff", intensity: 2.8, range: 8}
  - {type: point, position: [2.7, -0.7, -1.7], color: "#38b6ff", intensity: 6.5, range: 8}
materials:
  wall: {set: {_BaseMap: {file: builtin:concrete, tiling: [5, 2]}, _BumpMap: builtin:concrete_normal, _BaseColor: "#8a8c9c",
               _Smoothness: 0.1}}
  # The spread in texels is the text's resolution times its spread.
  plain: {shader: Text.shader}
  halo: {shader: Text.shader, set: {_Spread: 16, _FaceColor: "#0000", _Dilate: 0.05, _GlowColor: "#f0207f", _GlowPower: 5}}
  tube:
    shader: Text.shader
    queue: 3001
    set: {_Spread: 8, _FaceColor: "#0000", _Dilate: 0.12, _OutlineColor: "#fff0fa", _OutlineWidth: 0.2,
          _GlowColor: "#b07098", _GlowWidth: 0.3}
  bold: {shader: Text.shader, set: {_Spread: 16, _Dilate: 0.13}}
  outline:
    shader: Text.shader
    set: {_Spread: 16, _FaceColor: "#141830", _Dilate: 0.04, _OutlineColor: "#ffd166", _OutlineWidth: 0.12}
  glow: {shader: Text.shader, set: {_Spread: 16, _Dilate: 0.02, _GlowColor: "#14c8ff", _GlowWidth: 0.95, _GlowPower: 3}}
  shadow:
    shader: Text.shader
    set: {_Spread: 16, _Dilate: 0.07, _ShadowColor: "#02040cf0", _ShadowOffset: [0.28, -0.32], _ShadowSoftness: 0.2}
objects:
  - {name: wall, mesh: quad, material: wall, position: [0, -0.1, 0.1], scale: [17.5, 9, 1]}
  # Eight bits cannot hold both a wide glow and a smooth edge at this size, so the sign has a field for each.
  - {text: &sign {string: Shadery, size: 1.6, spread: 0.25, letter_spacing: 0.045}, material: halo, position: [0, 1.05, 0]}
  - {text: {<<: *sign, resolution: 128, spread: 0.0625}, material: tube, position: [0, 1.05, 0]}
  - {text: &word {string: Face, size: 0.39, spread: 0.25}, material: plain, position: [-3.1, -0.6, 0], set: {_Spread: 16}}
  - {text: {<<: *word, string: Dilate, letter_spacing: 0.04, color: "#ffd166", bottom_color: "#ff5a4a"}, material: bold,
     position: [-1.78, -0.6, 0]}
  - {text: {<<: *word, string: Outline, letter_spacing: 0.04}, material: outline, position: [-0.12, -0.6, 0]}
  - {text: {<<: *word, string: Glow}, material: glow, position: [1.45, -0.6, 0]}
  - {text: {<<: *word, string: Shadow}, material: shadow, position: [2.95, -0.6, 0]}
  - {text: &line {string: One pixel of edge at any size, color: "#d5dcf5", size: 0.24, letter_spacing: 0.04},
     material: plain, position: [0, -1.38, 0]}
  - {text: {<<: *line, size: 0.15}, material: plain, position: [0, -1.7, 0]}
  - {text: {<<: *line, size: 0.09}, material: plain, position: [0, -1.92, 0]}
