// The fog keywords, for #include_with_pragmas. From Unity 6.1.
#ifndef UNIVERSAL_FOG_INCLUDED
#define UNIVERSAL_FOG_INCLUDED

#pragma multi_compile_fog

#endif
