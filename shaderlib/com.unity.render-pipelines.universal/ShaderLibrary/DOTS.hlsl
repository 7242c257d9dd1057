// The keyword of entity instancing, for #include_with_pragmas.
#ifndef UNIVERSAL_DOTS_PRAGMAS_INCLUDED
#define UNIVERSAL_DOTS_PRAGMAS_INCLUDED

#pragma multi_compile _ DOTS_INSTANCING_ON

#endif
