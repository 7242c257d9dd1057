// The editor's magenta.
Shader "Hidden/InternalErrorShader" {
    SubShader {
        UsePass "Hidden/Core/FallbackError/Error"
    }
}
