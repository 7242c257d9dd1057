# Wraps the programs that the checkout has built and tested. `./dev package` fills in what stands between @ signs.
package:
  name: shadery
  version: "@version@"

source:
  path: ../files
  use_gitignore: false

build:
  script: cp -R bin libexec share "$PREFIX"
  dynamic_linking:
    overlinking_behavior: error
    missing_dso_allowlist: [libc.so.*, libm.so.*, ld-linux-*]

requirements:
  # The very versions that the programs were built with. Each adds to `run` the range that it stays compatible in.
  host: [@built_with@]
  run: ["__glibc >=@glibc@", @at_least@]

tests:
  - script:
      - shadery doctor
      - shadery test "$PREFIX/share/shadery/examples/SDF/text.scene.yaml"

about:
  summary: Checks, renders, debugs and image-tests Unity URP shaders without Unity
  # The second is that of the default font, which carries its text.
  license: MIT AND Bitstream-Vera
  license_file: share/shadery/LICENSE
