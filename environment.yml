# What Shadery needs to build and run. `./dev` creates it in .env/. Tools that only some commands need are in environments/.
name: shadery
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1
  - ccache=4
  - patchelf
  # Device. The software device's version decides the exact bytes of a picture.
  - libvulkan-headers=1.4.341
  - libvulkan-loader=1.4.341
  - mesa-lavapipe=26.2
  - vulkan-memory-allocator=3.3
  # SPIR-V
  - spirv-tools=2026.2
  - spirv-headers
  # Assets
  - libopenimageio=3.1
  - libpng
  - fmt
  - assimp=6.0
  - msdfgen=1.13
  # Plumbing
  - cli11=2.7
  - yaml-cpp=0.8
  - nlohmann_json=3.12
  - glm=1.0
  - xxhash
  - mimalloc=3
  - libgit2=1.9
  - openssl
  - zlib
  # Window
  - glfw=3.5
  - imgui=1.92
  # For the tests. They are small, and must lie beside the compiler and the Vulkan loader.
  - gtest
  - vulkan-validation-layers
