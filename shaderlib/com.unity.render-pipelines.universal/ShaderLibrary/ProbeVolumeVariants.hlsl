// The keywords of probe volumes, for #include_with_pragmas.
#ifndef UNIVERSAL_PROBE_VOLUME_VARIANTS_INCLUDED
#define UNIVERSAL_PROBE_VOLUME_VARIANTS_INCLUDED

#pragma multi_compile _ PROBE_VOLUMES_L1 PROBE_VOLUMES_L2

#endif
