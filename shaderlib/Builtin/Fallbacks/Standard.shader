// URP cannot draw this shader of the built-in pipeline, but uses its shadow caster.
Shader "Standard" {
    Fallback "Legacy Shaders/VertexLit"
}
