// The keyword of the rendering layer target, for #include_with_pragmas.
#ifndef UNIVERSAL_WRITE_RENDERING_LAYERS_PRAGMAS_INCLUDED
#define UNIVERSAL_WRITE_RENDERING_LAYERS_PRAGMAS_INCLUDED

#pragma multi_compile_fragment _ _WRITE_RENDERING_LAYERS

#endif
