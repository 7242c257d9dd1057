# Two Shader Graphs
# The floor is a Lit graph that flips each cell at random. The markings are an Unlit graph that projects from depth.
version: 1
test: {size: [320, 180]}
camera: {position: [-2.4, 2.6, -4.4], look_at: [0.1, 0.2, 0], fov: 40}
pipeline: {msaa: 4, shadow_distance: 25}
environment:
  sky: {image: builtin:sky, rotation: -82}
  ambient_intensity: 0.8
  fog: {mode: linear, color: "#cfe0ee", start: 8, end: 45}
lights:
  - {rotation: [38, 62, 0], color: "#ffe6c4", intensity: 1.4, shadows: soft}
materials:
  floor: {shader: RandomFlip.shadergraph, set: {_BaseMap: {file: builtin:stone, aniso: 1}, _CellSize: 2}}
  concrete: {set: {_BaseMap: builtin:concrete, _BaseColor: "#5c93a3", _Smoothness: 0.15}}
  clay: {set: {_BaseColor: "#b4533a", _Smoothness: 0.6}}
  paint: {shader: Decal.shadergraph, set: {_BaseMap: {file: builtin:markings, aniso: 1}, _Grid: [3, 3]}}
objects:
  - {name: floor, mesh: plane, material: floor, scale: 10}
  - {name: block, mesh: cube, material: concrete, position: [-0.5, 0.7, 1], scale: [2, 1.4, 0.6]}
  - {name: ball, mesh: sphere, material: clay, position: [1.4, 0.6, -0.1], scale: 1.2}
decals:
  - name: marking
    material: paint
    atlas: {property: _Cell, grid: [3, 3]}
    shots:
      - {from: [-0.5, 0.72, -1], direction: [0, 0, 1], cell: 0, size: [1.2, 1.2, 0.1]}
      - {at: [1.4, 0.7, -0.1], cell: 8, size: [1, 1, 0.8], set: {_BaseColor: "#f0c040"}}
      - {from: [-0.5, 1, -0.8], direction: [0, -1, 0], cell: 2, roll: 90, size: [1.5, 1, 0.1], set: {_BaseColor: "#f0ece0"}}
