# A thousand lit objects in view, each a draw of its own in the camera's pass and another in the shadow map's.
version: 1
camera: {position: [0, 17, -19], look_at: [0, 0, -2]}
lights:
  - {rotation: [50, -30, 0], shadows: soft}
materials:
  rock: {set: {_BaseMap: builtin:rock}}
objects:
  - {name: ground, mesh: plane, scale: 10}
  - {name: box, mesh: cube, material: rock, position: [0, 0.5, 0],
     scatter: {count: 1000, area: 24, rotation: {min: [0, 0, 0], max: [360, 360, 360]}}}
