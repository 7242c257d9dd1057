// The _X forms are texture arrays in stereo rendering, and plain textures here.
#ifndef SHADERY_SINGLE_EYE_INCLUDED
#define SHADERY_SINGLE_EYE_INCLUDED

#define SLICE_ARRAY_INDEX 0
#define TEXTURE2D_X(t) TEXTURE2D(t)
#define TEXTURE2D_X_FLOAT(t) TEXTURE2D_FLOAT(t)
#define TEXTURE2D_X_HALF(t) TEXTURE2D_HALF(t)
#define TYPED_TEXTURE2D_X(type, t) TYPED_TEXTURE2D(type, t)
#define TEXTURE2D_X_PARAM(t, s) TEXTURE2D_PARAM(t, s)
#define TEXTURE2D_X_ARGS(t, s) TEXTURE2D_ARGS(t, s)
#define SAMPLE_TEXTURE2D_X(t, s, uv) SAMPLE_TEXTURE2D(t, s, uv)
#define SAMPLE_TEXTURE2D_X_LOD(t, s, uv, lod) SAMPLE_TEXTURE2D_LOD(t, s, uv, lod)
#define LOAD_TEXTURE2D_X(t, texel) LOAD_TEXTURE2D(t, texel)
#define LOAD_TEXTURE2D_X_LOD(t, texel, lod) LOAD_TEXTURE2D_LOD(t, texel, lod)
#define GATHER_TEXTURE2D_X(t, s, uv) GATHER_TEXTURE2D(t, s, uv)
#define GATHER_RED_TEXTURE2D_X(t, s, uv) GATHER_RED_TEXTURE2D(t, s, uv)
#define GATHER_GREEN_TEXTURE2D_X(t, s, uv) GATHER_GREEN_TEXTURE2D(t, s, uv)
#define GATHER_BLUE_TEXTURE2D_X(t, s, uv) GATHER_BLUE_TEXTURE2D(t, s, uv)
#define GATHER_ALPHA_TEXTURE2D_X(t, s, uv) GATHER_ALPHA_TEXTURE2D(t, s, uv)
#define FRAMEBUFFER_INPUT_X_FLOAT(index) FRAMEBUFFER_INPUT_FLOAT(index)
#define FRAMEBUFFER_INPUT_X_HALF(index) FRAMEBUFFER_INPUT_HALF(index)
#define FRAMEBUFFER_INPUT_X_INT(index) FRAMEBUFFER_INPUT_INT(index)
#define FRAMEBUFFER_INPUT_X_UINT(index) FRAMEBUFFER_INPUT_UINT(index)
#define LOAD_FRAMEBUFFER_X_INPUT(index, pixel) LOAD_FRAMEBUFFER_INPUT(index, pixel)
#define LOAD_FRAMEBUFFER_INPUT_X(index, pixel) LOAD_FRAMEBUFFER_INPUT(index, pixel)

#endif
