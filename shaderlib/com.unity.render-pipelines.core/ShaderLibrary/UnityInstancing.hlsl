// GPU instancing. Shadery draws one eye, so the stereo macros are empty.
#ifndef UNITY_INSTANCING_INCLUDED
#define UNITY_INSTANCING_INCLUDED

#define UNITY_SUPPORT_INSTANCING
#define UNITY_INSTANCING_SUPPORT_FLEXIBLE_ARRAY_SIZE

#ifdef INSTANCING_ON
#define UNITY_INSTANCING_ENABLED
#endif
#ifdef PROCEDURAL_INSTANCING_ON
#define UNITY_PROCEDURAL_INSTANCING_ENABLED
#endif

#define UNITY_INSTANCING_CBUFFER_SCOPE_BEGIN(name) cbuffer name {
#define UNITY_INSTANCING_CBUFFER_SCOPE_END };

// The instance's index

#if defined(UNITY_INSTANCING_ENABLED) || defined(UNITY_PROCEDURAL_INSTANCING_ENABLED)
#define UNITY_ANY_INSTANCING_ENABLED 1

static uint unity_InstanceID;

cbuffer UnityDrawCallInfo {
    int unity_BaseInstanceID;
    int unity_InstanceCount;
};

void UnitySetupInstanceID(uint indexInDraw) { unity_InstanceID = unity_BaseInstanceID + indexInDraw; }

#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define UNITY_GET_INSTANCE_ID(from) from.instanceID
#define UNITY_TRANSFER_INSTANCE_ID(from, to) to.instanceID = UNITY_GET_INSTANCE_ID(from)

#if defined(UNITY_PROCEDURAL_INSTANCING_ENABLED) && defined(UNITY_INSTANCING_PROCEDURAL_FUNC)
void UNITY_INSTANCING_PROCEDURAL_FUNC();
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(from) \
    { UnitySetupInstanceID(UNITY_GET_INSTANCE_ID(from)); UNITY_INSTANCING_PROCEDURAL_FUNC(); }
#else
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(from) { UnitySetupInstanceID(UNITY_GET_INSTANCE_ID(from)); }
#endif

#else
#define UNITY_ANY_INSTANCING_ENABLED 0
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_TRANSFER_INSTANCE_ID(from, to)
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(from)
#endif

#ifndef UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_INPUT_INSTANCE_ID DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#endif
#ifndef UNITY_SETUP_INSTANCE_ID
#define UNITY_SETUP_INSTANCE_ID(from) DEFAULT_UNITY_SETUP_INSTANCE_ID(from)
#endif

#define DEFAULT_UNITY_VERTEX_OUTPUT_STEREO
#define DEFAULT_UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(to)
#define DEFAULT_UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(from, to)
#define DEFAULT_UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(from)
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(to)
#define UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(from, to)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(from)

// Per-instance properties

#ifdef UNITY_INSTANCING_ENABLED

// Unless it is forced, the length is a placeholder: the renderer binds a longer buffer.
#ifdef UNITY_FORCE_MAX_INSTANCE_COUNT
#define UNITY_INSTANCED_ARRAY_SIZE UNITY_FORCE_MAX_INSTANCE_COUNT
#else
#define UNITY_INSTANCED_ARRAY_SIZE 2
#endif

#define UNITY_INSTANCING_BUFFER_START(name) cbuffer UnityInstancing_##name { struct {
#define UNITY_DEFINE_INSTANCED_PROP(type, property) type property;
#define UNITY_INSTANCING_BUFFER_END(name) } name##Array[UNITY_INSTANCED_ARRAY_SIZE]; };
#define UNITY_ACCESS_INSTANCED_PROP(name, property) name##Array[unity_InstanceID].property

#ifndef UNITY_DONT_INSTANCE_OBJECT_MATRICES
UNITY_INSTANCING_BUFFER_START(PerDraw0)
    float4x4 unity_ObjectToWorldArray;
    float4x4 unity_WorldToObjectArray;
UNITY_INSTANCING_BUFFER_END(unity_Builtins0)

#undef UNITY_MATRIX_M
#undef UNITY_MATRIX_I_M
#define UNITY_MATRIX_M unity_Builtins0Array[unity_InstanceID].unity_ObjectToWorldArray
#define UNITY_MATRIX_I_M unity_Builtins0Array[unity_InstanceID].unity_WorldToObjectArray
#endif

#else
#define UNITY_INSTANCING_BUFFER_START(name) cbuffer name {
#define UNITY_DEFINE_INSTANCED_PROP(type, property) type property;
#define UNITY_INSTANCING_BUFFER_END(name) };
#define UNITY_ACCESS_INSTANCED_PROP(name, property) property
#endif

// No entity overrides a property here, so each DOTS accessor gives its value for "not overridden".
#define UNITY_DOTS_INSTANCING_START(name)
#define UNITY_DOTS_INSTANCING_END(name)
#define UNITY_DOTS_INSTANCED_PROP(type, property)
#define UNITY_DOTS_INSTANCED_PROP_OVERRIDE_SUPPORTED(type, property)
#define UNITY_DOTS_INSTANCED_PROP_OVERRIDE_REQUIRED(type, property)
#define UNITY_DOTS_INSTANCED_PROP_OVERRIDE_DISABLED(type, property)
#define UNITY_ACCESS_DOTS_INSTANCED_PROP(type, property) ((type)0)
#define UNITY_ACCESS_DOTS_INSTANCED_PROP_FROM_MACRO(type, metadata) ((type)0)
#define UNITY_ACCESS_DOTS_INSTANCED_PROP_WITH_DEFAULT(type, property) property
#define UNITY_ACCESS_DOTS_INSTANCED_PROP_WITH_CUSTOM_DEFAULT(type, property, value) (value)
#define UNITY_ACCESS_DOTS_AND_TRADITIONAL_INSTANCED_PROP(type, name, property) \
    UNITY_ACCESS_INSTANCED_PROP(name, property)
#define UNITY_ACCESS_DOTS_AND_TRADITIONAL_INSTANCED_PROP_WITH_DEFAULT(type, name, property) \
    UNITY_ACCESS_INSTANCED_PROP(name, property)
#define UNITY_ACCESS_DOTS_AND_TRADITIONAL_INSTANCED_PROP_WITH_CUSTOM_DEFAULT(type, name, property, value) \
    UNITY_ACCESS_INSTANCED_PROP(name, property)

#endif
