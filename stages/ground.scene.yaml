# The shader is a wide floor, and props cast shadows on it. The floor's uvs repeat every 4 m.
version: 1
camera: {position: [2.2, 2.3, -6], look_at: [0, 0.6, 0.5], fov: 46, far: 500}
pipeline: {msaa: 4, shadow_distance: 20}
environment:
  sky: {image: builtin:sky, rotation: -102}
  ambient_intensity: 0.7
  fog: {mode: linear, color: "#cfe0ee", start: 15, end: 140}
lights:
  - {name: sun, rotation: [36, 72, 0], color: "#fff1dc", intensity: 1.6, shadows: soft}
materials:
  subject: {set: {_BaseMap: builtin:stone, _BumpMap: builtin:stone_normal, _Smoothness: 0.25}}
  clay: {set: {_BaseColor: "#c4552f", _Smoothness: 0.65}}
  plaster: {set: {_BaseColor: "#dcd8d0", _Smoothness: 0.2}}
  paint: {set: {_BaseColor: "#2f6f8f", _Smoothness: 0.5}}
  brass: {set: {_BaseColor: "#e8c27a", _Metallic: 1, _Smoothness: 0.8}}
objects:
  - name: subject
    mesh: {shape: plane, segments: 100, scale: 40, uv_scale: 100}
    material: subject
    fit: 400
    pivot: top
  - {name: ball, mesh: {shape: sphere, segments: 64}, material: clay, position: [-0.3, 0.6, -0.4], scale: 1.2}
  - {name: block, mesh: cube, material: paint, position: [1.7, 0.5, 2.2], rotation: [0, 25, 0]}
  - {name: small ball, mesh: {shape: sphere, segments: 48}, material: brass, position: [1.7, 1.3, 2.2], scale: 0.6}
  - {name: pillar, mesh: &pillar {shape: cylinder, segments: 48}, material: plaster, position: [-3.4, 1.2, 0.8],
     scale: [0.6, 1.2, 0.6]}
  - {name: far pillar, mesh: *pillar, material: plaster, position: [-3.4, 1.2, 4.4], scale: [0.6, 1.2, 0.6]}
