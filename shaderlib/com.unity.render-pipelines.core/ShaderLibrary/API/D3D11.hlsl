// Some shaders include this platform's file by name. Its macros are Vulkan's.
#include "Vulkan.hlsl"
