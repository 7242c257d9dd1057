// URP cannot draw this shader of the built-in pipeline, but uses its shadow caster.
Shader "Mobile/Diffuse" {
    Fallback "Legacy Shaders/VertexLit"
}
