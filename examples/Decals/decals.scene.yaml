# Decals
# A shooting range. Every marking, splash and bullet hole is a box that projects onto whatever the depth texture shows
# inside it. The holes appear and expire.
version: 1
test: {size: [320, 180]}
camera: {position: [-1.9, 1.6, -2.3], look_at: [0.3, 1.1, 4], fov: 38, far: 200}
pipeline: {msaa: 4, shadow_distance: 16}
environment:
  sky: {image: builtin:sky, rotation: -82}
  ambient_intensity: 0.7
  fog: {mode: linear, color: "#cfe0ee", start: 12, end: 90}
lights:
  - {name: sun, rotation: [30, 52, 0], color: "#ffe6c4", intensity: 1.55, shadows: soft}
materials:
  concrete: {set: &concrete {_BaseMap: builtin:concrete, _BumpMap: builtin:concrete_normal, _BumpScale: 0.6, _Smoothness: 0.1}}
  painted: {set: {<<: *concrete, _BaseColor: "#5c93a3"}}
  slab: {set: {<<: *concrete, _BaseColor: "#c8c2b8"}}
  wood: {set: {_BaseMap: builtin:wood, _Smoothness: 0.15}}
  steel: {set: {_BaseColor: "#8f2a1c", _DetailAlbedoMap: builtin:noise, _Smoothness: 0.65}}
  rubble: {set: {_BaseMap: builtin:rock, _Smoothness: 0.1}, instancing: true}
  brass: {set: {_BaseColor: "#e8b85a", _Metallic: 1, _Smoothness: 0.7}, instancing: true}
  paint: {shader: Decal.shader, instancing: true,
          set: {_BaseMap: {file: builtin:markings, aniso: 1, mip_bias: -0.5}, _Grid: [3, 3], _AngleFade: [70, 86]}}
  hole: {shader: Decal.shader, instancing: true, queue: 2502,
         set: {_BaseMap: {file: builtin:holes, aniso: 1}, _Grid: [2, 2]}}
objects:
  - {name: floor, mesh: {shape: plane, segments: 1, uv_scale: 20}, material: slab, scale: 5, cast_shadows: false}
  - {name: wall, mesh: {shape: cube, uv_scale: [10, 1.25]}, material: painted, position: [3, 2, 4.2], scale: [20, 4, 0.4]}
  - &pier {name: pier, mesh: {shape: cube, uv_scale: [0.2, 2]}, material: concrete, position: [-1, 2, 3.9],
           scale: [0.36, 4, 0.3]}
  - {<<: *pier, position: [1, 2, 3.9]}
  - {<<: *pier, position: [3, 2, 3.9]}
  - {<<: *pier, position: [-3, 2, 3.9]}
  - {<<: *pier, position: [5, 2, 3.9]}
  # Out of view, for their shadows.
  - &rafter {name: rafter, material: wood, position: [-3, 4, 1], scale: [0.2, 0.2, 6]}
  - {<<: *rafter, position: [-1, 4, 1]}
  - {<<: *rafter, position: [1, 4, 1]}

  - &plank {name: plank, mesh: {shape: cube, uv_scale: [1, 0.3]}, material: wood, position: [-1.85, 0.62, 2],
            scale: [1.3, 0.205, 0.03]}
  - {<<: *plank, position: [-1.83, 0.825, 2], mesh: {shape: cube, uv_scale: [0.7, -0.35]}}
  - {<<: *plank, position: [-1.86, 1.03, 2], mesh: {shape: cube, uv_scale: [-1.1, 0.5]}}
  - {<<: *plank, position: [-1.84, 1.235, 2], mesh: {shape: cube, uv_scale: [-0.8, -0.3]}}
  - {<<: *plank, position: [-1.87, 1.44, 2]}
  - {<<: *plank, position: [-1.85, 1.645, 2], mesh: {shape: cube, uv_scale: [1.2, -0.45]}}
  - &post {<<: *plank, name: post, position: [-2.33, 0.9, 2.06], rotation: [0, 0, 90], scale: [1.8, 0.09, 0.08]}
  - {<<: *post, position: [-1.37, 0.9, 2.06]}

  - &drum {name: drum, mesh: {shape: cylinder, segments: 48}, material: steel, position: [1.45, 0.45, 1.9],
           scale: [0.62, 0.45, 0.62]}
  - &hoop {<<: *drum, name: hoop, position: [1.45, 0.895, 1.9], scale: [0.645, 0.012, 0.645]}
  - {<<: *hoop, position: [1.45, 0.6, 1.9]}
  - {<<: *hoop, position: [1.45, 0.3, 1.9]}
  - {<<: *hoop, position: [1.45, 0.012, 1.9]}
  - {name: block, mesh: {shape: cube, uv_scale: [1, 0.25]}, material: concrete, position: [2.9, 0.2, 2.5],
     rotation: [0, 12, 0], scale: [1.2, 0.4, 0.45]}
  - {name: rubble, mesh: {shape: sphere, segments: 6, bumps: {height: 0.4}, faceted: true}, material: rubble,
     position: [1, 0.005, 3.5], collider: false,
     scatter: {count: 260, area: [9, 1], rotation: {min: [0, 0, 0], max: [360, 360, 360]}, scale: {min: 0.015, max: 0.07}}}
  - {name: case, mesh: {shape: cylinder, segments: 10}, material: brass, position: [-0.1, 0.008, 1.6], collider: false,
     scatter: {count: 45, area: [3, 1], rotation: {min: [90, 0, 0], max: [90, 360, 0]}, scale: [0.016, 0.028, 0.016]}}
decals:
  - name: marking
    material: paint
    atlas: {property: _Cell, grid: [3, 3]}
    shots:
      - {from: [-1.85, 1.13, 0], direction: [0, 0, 1], cell: 0, size: [1.2, 1.2, 0.1]}
      - {from: [0, 1.42, 3], direction: [0, 0, 1], cell: 0, size: [1.45, 1.45, 0.1]}
      - {from: [2.08, 1.55, 3], direction: [0, 0, 1], cell: 1, size: [1.3, 1.2, 0.1], set: {_BaseColor: "#f4efe2"}}
      - &lane {from: [-2, 2.55, 3], direction: [0, 0, 1], cell: 3, size: [0.55, 0.55, 0.1], set: {_BaseColor: "#f4efe2"}}
      - {<<: *lane, from: [0, 2.55, 3], cell: 4}
      - {<<: *lane, from: [2, 2.55, 3], cell: 5}
      # Each band runs over the wall and the piers alike.
      - &band {from: [-2, 0.3, 3], direction: [0, 0, 1], cell: 6, size: [2, 0.42, 0.9], set: {_BaseColor: "#d9a21c"}}
      - {<<: *band, from: [0, 0.3, 3]}
      - {<<: *band, from: [2, 0.3, 3]}
      - {<<: *band, from: [4, 0.3, 3.5]}
      - {<<: *band, from: [6, 0.3, 3.5]}
      - {<<: *band, from: [-4, 0.3, 3]}
      - {from: [-0.2, 1, 2.75], direction: [0, -1, 0], cell: 2, roll: 90, size: [1.3, 0.8, 0.1], set: {_BaseColor: "#f0ece0"}}
      - {from: [4.2, 1.6, 3], direction: [0, 0, 1], cell: 7, size: [1.4, 1.4, 0.1], set: {_BaseColor: "#e8862a"}}
      - {at: [1.4, 0.5, 1.9], cell: 8, size: [0.9, 0.9, 0.7], set: {_BaseColor: "#d9a21c"}}
  - name: hole
    material: hole
    size: {between: [[0.19, 0.19, 0.08], [0.3, 0.3, 0.08]]}
    roll: {min: 0, max: 360}
    atlas: {property: _Cell, grid: [2, 2]}
    lifetime: 3
    fade: {property: _Fade, duration: 0.8}
    # Shooting began before time 0, so that the first frame has holes of every age.
    shots:
      - {time: -2.9, at: [-1.85, 1.15, 2], count: 36, interval: 0.3, spread: 6.5}
      - {time: -2.8, at: [0, 1.45, 4], count: 44, interval: 0.25, spread: 5.5}
      - {time: -2.7, at: [2.6, 1.5, 4], count: 44, interval: 0.25, spread: 7}
