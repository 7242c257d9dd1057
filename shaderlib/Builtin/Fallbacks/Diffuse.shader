// URP cannot draw this shader of the built-in pipeline, but uses its shadow caster.
Shader "Legacy Shaders/Diffuse" {
    Fallback "Legacy Shaders/VertexLit"
}
