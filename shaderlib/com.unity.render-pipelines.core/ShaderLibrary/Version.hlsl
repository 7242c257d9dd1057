// The library's version. Unity stopped raising it at 13.1.
#ifndef SHADERY_VERSION_INCLUDED
#define SHADERY_VERSION_INCLUDED

#if UNITY_VERSION < 202210
#define SHADER_LIBRARY_VERSION_MAJOR 12
#else
#define SHADER_LIBRARY_VERSION_MAJOR 13
#endif
#define SHADER_LIBRARY_VERSION_MINOR 1

#define SHADERY_VERSION_ORDER(major, minor) \
    ((SHADER_LIBRARY_VERSION_MAJOR - (major)) * 1000 + SHADER_LIBRARY_VERSION_MINOR - (minor))
#define VERSION_GREATER_EQUAL(major, minor) (SHADERY_VERSION_ORDER(major, minor) >= 0)
#define VERSION_LOWER(major, minor) (SHADERY_VERSION_ORDER(major, minor) < 0)
#define VERSION_EQUAL(major, minor) (SHADERY_VERSION_ORDER(major, minor) == 0)

#endif
