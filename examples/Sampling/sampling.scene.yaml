# Sampling chart
# Every wrap mode, filter and anisotropy, and each way for a shader to choose a mip.
version: 1
size: [1280, 1000]
test: {size: [640, 500]}
# One unit is one pixel.
camera: {position: [0, 0, -10], ortho_size: 500}
pipeline: {depth_texture: false, opaque_texture: false}
environment: {sky: "#1b1d23"}
materials:
  auto: {shader: Swatch.shader}
  floor: {shader: Swatch.shader, set: {_Receding: true}}
  level: {shader: Swatch.shader, set: {_Mip: Level}}
  bias: {shader: Swatch.shader, set: {_Mip: Bias}}
  gradient: {shader: Swatch.shader, set: {_Mip: Gradient}}
  load: {shader: Swatch.shader, set: {_Mip: Load}}
objects:
  - {text: &heading {string: Wrap, size: 21, align: left, color: "#e9b872"}, position: [-604, 466, 0]}
  - {<<: &swatch {mesh: quad, scale: [188, 168, 1]}, material: auto, position: [-510, 360, 0],
     set: {_BaseMap: {<<: &around {file: builtin:uv, tiling: 3, offset: [-1.25, -1.25]}, wrap: repeat}}}
  - {text: &label {string: repeat, size: 15, color: "#d5d1c9"}, position: [-510, 260, 0]}
  - {<<: *swatch, material: auto, position: [-306, 360, 0],
     set: {_BaseMap: {<<: *around, wrap: clamp}}}
  - {text: {<<: *label, string: "clamp"}, position: [-306, 260, 0]}
  - {<<: *swatch, material: auto, position: [-102, 360, 0],
     set: {_BaseMap: {<<: *around, wrap: mirror}}}
  - {text: {<<: *label, string: "mirror"}, position: [-102, 260, 0]}
  - {<<: *swatch, material: auto, position: [102, 360, 0],
     set: {_BaseMap: {<<: *around, wrap: mirror_once}}}
  - {text: {<<: *label, string: "mirror once"}, position: [102, 260, 0]}
  - {<<: *swatch, material: auto, position: [306, 360, 0],
     set: {_BaseMap: {<<: *around, wrap: [repeat, clamp, clamp]}}}
  - {text: {<<: *label, string: "u repeat, v clamp"}, position: [306, 260, 0]}
  - {<<: *swatch, material: auto, position: [510, 360, 0],
     set: {_BaseMap: {<<: *around, wrap: [clamp, mirror, clamp]}}}
  - {text: {<<: *label, string: "u clamp, v mirror"}, position: [510, 260, 0]}

  - {text: {<<: *heading, string: Filter}, position: [-604, 224, 0]}
  - {<<: *swatch, material: auto, position: [-510, 118, 0],
     set: {_BaseMap: {<<: &tiny {wrap: clamp, texels: [["#e9b872", "#d9604c", "#2f6f8f"], ["#ece7de", "#1d2b3a", "#e9b872"],
                                                      ["#2f6f8f", "#7fb69a", "#d9604c"]]}, filter: point}}}
  - {text: {<<: *label, string: "point, enlarged"}, position: [-510, 18, 0]}
  - {<<: *swatch, material: auto, position: [-306, 118, 0],
     set: {_BaseMap: {<<: *tiny, filter: bilinear}}}
  - {text: {<<: *label, string: "bilinear, enlarged"}, position: [-306, 18, 0]}
  - {<<: *swatch, material: floor, position: [-102, 118, 0],
     set: {_BaseMap: {<<: &far {file: builtin:checker, tiling: [1.5, 0.75], filter: trilinear, aniso: 1}, filter: point, mips: false}}}
  - {text: {<<: *label, string: "point, no mips"}, position: [-102, 18, 0]}
  - {<<: *swatch, material: floor, position: [102, 118, 0],
     set: {_BaseMap: {<<: *far, filter: point}}}
  - {text: {<<: *label, string: "point, mips"}, position: [102, 18, 0]}
  - {<<: *swatch, material: floor, position: [306, 118, 0],
     set: {_BaseMap: {<<: *far, filter: bilinear}}}
  - {text: {<<: *label, string: "bilinear, mips"}, position: [306, 18, 0]}
  - {<<: *swatch, material: floor, position: [510, 118, 0],
     set: {_BaseMap: *far}}
  - {text: {<<: *label, string: "trilinear"}, position: [510, 18, 0]}

  - {text: {<<: *heading, string: Anisotropy}, position: [-604, -18, 0]}
  - {<<: *swatch, material: floor, position: [-510, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 1}}}
  - {text: {<<: *label, string: "1×"}, position: [-510, -224, 0]}
  - {<<: *swatch, material: floor, position: [-306, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 2}}}
  - {text: {<<: *label, string: "2×"}, position: [-306, -224, 0]}
  - {<<: *swatch, material: floor, position: [-102, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 4}}}
  - {text: {<<: *label, string: "4×"}, position: [-102, -224, 0]}
  - {<<: *swatch, material: floor, position: [102, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 8}}}
  - {text: {<<: *label, string: "8×"}, position: [102, -224, 0]}
  - {<<: *swatch, material: floor, position: [306, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 16}}}
  - {text: {<<: *label, string: "16×"}, position: [306, -224, 0]}
  - {<<: *swatch, material: floor, position: [510, -124, 0],
     set: {_BaseMap: {<<: *far, aniso: 16, mip_bias: 1.5}}}
  - {text: {<<: *label, string: "16×, mip bias 1.5"}, position: [510, -224, 0]}

  - {text: {<<: *heading, string: Mip choice}, position: [-604, -260, 0]}
  - {<<: *swatch, material: auto, position: [-510, -366, 0],
     set: {_BaseMap: &near {file: builtin:uv, tiling: 0.5, filter: trilinear, aniso: 1}}}
  - {text: {<<: *label, string: "automatic"}, position: [-510, -466, 0]}
  - {<<: *swatch, material: level, position: [-306, -366, 0],
     set: {_BaseMap: *near, _Amount: 0}}
  - {text: {<<: *label, string: "level 0"}, position: [-306, -466, 0]}
  - {<<: *swatch, material: level, position: [-102, -366, 0],
     set: {_BaseMap: *near, _Amount: 3.5}}
  - {text: {<<: *label, string: "level 3.5"}, position: [-102, -466, 0]}
  - {<<: *swatch, material: bias, position: [102, -366, 0],
     set: {_BaseMap: *near, _Amount: 2}}
  - {text: {<<: *label, string: "bias 2"}, position: [102, -466, 0]}
  - {<<: *swatch, material: gradient, position: [306, -366, 0],
     set: {_BaseMap: *near, _Amount: 8}}
  - {text: {<<: *label, string: "x gradient × 8"}, position: [306, -466, 0]}
  - {<<: *swatch, material: load, position: [510, -366, 0],
     set: {_BaseMap: *near, _Amount: 3}}
  - {text: {<<: *label, string: "load from level 3"}, position: [510, -466, 0]}
