# Four layouts
# From above. Plain repetition shows at once, and turning, flipping or Wang tiles hide it at the same two samples.
version: 1
test: {size: [320, 180]}
camera: {position: [0, 20, 0], rotation: [90, 0, 0], ortho_size: 9}
pipeline: {depth_texture: false, opaque_texture: false}
environment: {sky: "#1b1d23", ambient: "#7f8ba6"}
lights:
  - {rotation: [35, 130, 0], color: "#ffe8c8", intensity: 1.5}
materials:
  repeat:
    shader: Floor.shader
    set: &stone
      _Layout: Repeat
      _Quality: Low
      _CellSize: 2.5
      _Variation: 0
      _BaseMap: {file: builtin:stone, aniso: 1}
      _BumpMap: {file: builtin:stone_normal, aniso: 1}
  rotate: {shader: Floor.shader, set: {<<: *stone, _Layout: Rotate}}
  flip: {shader: Floor.shader, set: {<<: *stone, _Layout: Flip}}
  wang:
    shader: Floor.shader
    set: {<<: *stone, _Layout: Wang, _BaseMap: {file: builtin:wang, aniso: 1},
          _BumpMap: {file: builtin:wang_normal, aniso: 1}}
objects:
  - &strip {mesh: plane, material: repeat, position: [-11.85, 0, 0.7], scale: [0.75, 1, 1.56]}
  - {<<: *strip, material: rotate, position: [-3.95, 0, 0.7]}
  - {<<: *strip, material: flip, position: [3.95, 0, 0.7]}
  - {<<: *strip, material: wang, position: [11.85, 0, 0.7]}
  - &label {text: &words {string: Repeat, size: 0.7, color: "#e9b872"}, position: [-11.85, 0, -8], rotation: [90, 0, 0]}
  - {<<: *label, text: {<<: *words, string: Rotate}, position: [-3.95, 0, -8]}
  - {<<: *label, text: {<<: *words, string: Flip}, position: [3.95, 0, -8]}
  - {<<: *label, text: {<<: *words, string: Wang}, position: [11.85, 0, -8]}
