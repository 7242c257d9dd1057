// Every kind of message that Shadery gives. `explain` and the manual are made from this table.
#pragma once

#include <cstdint>
#include <string_view>

namespace shadery {

/// A rule's severity under default settings.
enum class Usually : std::uint8_t {
    Error,
    /// It depends on the case, as the explanation says.
    Varies,
    Warning,
    Note,
    /// Cost advice, which `shadery.yaml` can turn on.
    Off,
};

struct RuleEntry {
    /// In kebab case. Users' settings, comments and baselines hold it, so it never changes.
    std::string_view name;
    Usually severity = Usually::Error;
    /// What it finds, as one sentence.
    std::string_view summary;
    /// What that means, and how to mend it.
    std::string_view explanation;
};

inline constexpr RuleEntry kRuleTable[] = {
    // HLSL and ShaderLab
    {"syntax", Usually::Error, "The HLSL has a syntax error.",
     "The message says what the compiler expected. The cause is often just before the marked place, such as a missing "
     "bracket or semicolon, or a macro that is not defined."},
    {"shaderlab-syntax", Usually::Error, "The ShaderLab has a syntax error.",
     "The error is in the part of the .shader file outside its program blocks. Check the properties, the tags, the "
     "render state commands and the braces."},
    {"preprocessor", Usually::Varies, "A preprocessor directive is malformed.",
     "For example, an `#if` has no `#endif`, or the directive does not exist. A stray space inside a directive is only "
     "a warning."},
    {"macro-arguments", Usually::Error, "A macro is given the wrong number of arguments.",
     "A comma inside braces or angle brackets also ends an argument. URP's macros change between releases, so check "
     "that the Unity version is the one you expect."},
    {"error-directive", Usually::Error, "The compiler reached an `#error` directive.",
     "The message is the directive's own text. In a library file, it usually means that a keyword or a macro is set "
     "where it must not be."},
    {"warning-directive", Usually::Warning, "The compiler reached a `#warning` directive.",
     "The message is the directive's own text."},
    {"unknown-include", Usually::Error, "An include file cannot be found.",
     "Shadery looks for the file in the packages, beside the file that includes it, and from the project's root. It "
     "does not report the names that the missing file would have declared."},
    {"bad-pragma", Usually::Error, "A pragma lacks an argument, or is in the wrong kind of file.",
     "A pragma such as `#pragma vertex` needs the name of a function, and `#pragma target` needs a shader model such "
     "as 3.5."},
    {"missing-stage", Usually::Error, "A pass has no vertex function or no fragment function.",
     "Every pass needs `#pragma vertex` and `#pragma fragment`. Tessellation also needs `#pragma hull` and `#pragma "
     "domain`, and a compute shader needs `#pragma kernel`."},
    {"unknown-name", Usually::Error, "A variable is not declared.",
     "Declare the variable above the line that uses it. A material property also needs an HLSL variable with the same "
     "name."},
    {"unknown-type", Usually::Error, "A type is not declared.",
     "Check the spelling and the includes. The type `fixed` exists only in CGPROGRAM blocks."},
    {"unknown-function", Usually::Error, "A function is not declared.",
     "Declare the function above the line that calls it. A function that a pragma names must exist in every variant."},
    {"unknown-member", Usually::Error, "A value does not have this field, swizzle or method.",
     "A field that is declared inside an `#if` exists only in some variants. The message names the keywords of the "
     "variant that fails."},
    {"undefined-function", Usually::Error, "A function is declared and called, but has no body.",
     "Write a body with the same parameters, or include the file that has one."},
    {"redefinition", Usually::Error, "A name is declared twice.",
     "Often an include file declares the name too. Newer URP releases declare some names that older shaders had to "
     "declare themselves."},
    {"mixed-libraries", Usually::Error, "A shader mixes URP's library with the Built-in Render Pipeline's.",
     "Both libraries declare Unity's variables, such as `_Time`. A CGPROGRAM block includes the Built-in Render "
     "Pipeline's library automatically, and so does UnityCG.cginc. Use HLSLPROGRAM and ENDHLSL, and do not include any "
     "of Unity's .cginc files."},
    {"bad-arguments", Usually::Error, "The arguments of a call do not match the function.",
     "The notes list the parameters that the function takes. HLSL truncates a vector that is too long, but never "
     "widens one that is too short."},
    {"ambiguous-call", Usually::Error, "A call matches several overloads equally well.",
     "A scalar matches every size of vector equally well, and a number such as 3 matches both `int` and `uint`. Cast "
     "an argument to the type that you mean."},
    {"implicit-truncation", Usually::Warning, "A vector or matrix is truncated without a swizzle or a cast.",
     "Unity gives the same warning, and keeps the first components. If that is what you want, write a swizzle such as "
     "`.xyz`, or a cast. As in Unity, `#pragma warning(disable : 3206)` silences the warning for the functions that "
     "follow it."},
    {"type-mismatch", Usually::Error, "A value has the wrong type for this place.",
     "To widen a vector, use a constructor such as `float4(color, 1)`. To use a vector as a condition, wrap it in "
     "`any()` or `all()`."},
    {"component-count", Usually::Error, "A constructor has too few or too many components.",
     "Together, the arguments must have exactly as many components as the type."},
    {"not-assignable", Usually::Error, "The code assigns to something that cannot be written.",
     "You cannot assign to a constant, to a function's result, or to a swizzle that names a component twice."},
    {"out-of-range", Usually::Error, "A constant index is outside its array, vector or matrix.",
     "Indices start at 0. For an array, this is an error only in code that the compiler cannot remove as unused."},
    {"impossible-operation", Usually::Error, "A GPU has no instruction for this operation.",
     "Examples are a texel offset outside -8 to 7, sampling an integer texture, writing part of a texel, and dividing "
     "an integer by a constant zero. It is an error only if the result is used."},
    {"bad-size", Usually::Error, "An array's size is not a positive constant.",
     "The size must be known at compile time. Use a literal, a macro or a `static const` variable."},
    {"bad-type", Usually::Error, "A type is not valid, or is not allowed here.",
     "For example, a texture cannot have more than four channels, and a variable cannot have the type `void`."},
    {"bad-initializer", Usually::Error, "An initial value is missing or is not allowed.",
     "A `static` variable gets its value before the function runs, so that value cannot use local variables or "
     "parameters. A global variable whose value uses a uniform must be `static`. A `const` local variable needs a "
     "value, and an `out` parameter cannot have a default."},
    {"bad-modifier", Usually::Error, "A modifier such as `uniform` or `row_major` is not allowed here.",
     "For example, a local variable cannot be `uniform` or have a semantic, and a struct's field cannot be `const`. "
     "Remove the modifier."},
    {"reserved-word", Usually::Error, "A name is a reserved word in HLSL.",
     "The usual ones are `point`, `line`, `triangle`, `linear`, `matrix`, `vector`, `sampler` and `pass`. Unity "
     "reports only \"unexpected token\" for them. Choose another name."},
    {"bad-register", Usually::Error, "A `register` or `packoffset` is invalid, or there are over 14 constant buffers.",
     "The register is of the wrong kind, does not exist, or is already taken. Unity binds resources by name, so you "
     "can usually remove it. In a fragment shader, the register of a writable resource must come after those of the "
     "colour targets."},
    {"bad-case", Usually::Error, "A `case` is repeated, is not a constant, or falls through.",
     "Each value in a `switch` must be known at compile time, and may appear only once. A case that has statements "
     "must end in `break` or `return`, and so must the last case."},
    {"misplaced-statement", Usually::Error, "A statement is not allowed here.",
     "For example, `break` is outside a loop. A function inside another function usually means that a closing brace is "
     "missing."},
    {"missing-return", Usually::Error, "A function does not return a value on every path.",
     "Add a `return` at the end of the function, even if the branches above it handle every case that can happen."},
    {"recursion", Usually::Error, "A function calls itself.",
     "A GPU has no call stack, so HLSL does not allow recursion. Rewrite the function as a loop."},
    {"missing-semantic", Usually::Error, "An input or output of a shader stage has no semantic.",
     "Every input and output of a vertex, fragment or other entry function needs a semantic, such as TEXCOORD0 or "
     "SV_Target."},
    {"repeated-semantic", Usually::Varies, "Two outputs have the same semantic.",
     "This is an error if the code writes both outputs, and otherwise a warning. Give each output its own index. A "
     "matrix or an array takes up several indices."},
    {"unwritten-output", Usually::Varies, "An output is never written.",
     "This is an error for any part of an `out` parameter, and for an output that the GPU itself uses, such as "
     "SV_Position. For the other outputs of a shader stage, it is a warning. Start the function with `output = "
     "(Type)0;`."},
    {"unset-value", Usually::Error, "A calculation uses a variable that was never given a value.",
     "Give the variable a value first. Copying such a variable is allowed, and so is a calculation whose result is "
     "never used."},
    {"cannot-unroll", Usually::Error, "A loop must be unrolled, but its length is unknown or too great.",
     "A loop must be unrolled if it has `[unroll]`. It must also be unrolled if its length differs from pixel to pixel "
     "and it takes a derivative or samples a texture with an automatic mip level."},
    {"dynamic-index", Usually::Error, "The code writes a vector component that is chosen at run time.",
     "You can use a loop's counter as the index, because the compiler then unrolls the loop, unless the loop is marked "
     "`[loop]`."},
    {"sampler-name", Usually::Varies, "Unity cannot work out a sampler's state from its name.",
     "Name the sampler after a texture, as in `sampler_BaseMap`, or after a filter mode and a wrap mode, as in "
     "`sampler_LinearClamp`. If you name it after a texture, the same variant must use that texture in code whose "
     "result is needed."},
    {"check-incomplete", Usually::Warning, "A shader stage is too long to check completely.",
     "The code compiled. However, some errors count only in code that the compiler cannot remove as unused, and "
     "Shadery has not looked for those."},
    {"unwritten-input", Usually::Warning, "A shader stage reads an input that the previous stage does not write.",
     "Inputs are matched to outputs by semantic, not by name. Shadery reads the input as zero, but on a GPU its value "
     "is undefined."},
    {"bad-attribute", Usually::Error, "An attribute is repeated, contradicts another, or is on a variable.",
     "For example, a loop has both `[unroll]` and `[loop]`. One of them may come from a macro such as UNITY_LOOP."},
    {"stage-attribute", Usually::Error, "An entry function lacks an attribute, or has a wrong one.",
     "For example, a compute kernel needs `[numthreads]`, a geometry function needs `[maxvertexcount]`, and a domain "
     "function needs `[domain]`."},
    {"stage-interface", Usually::Error, "An entry function's parameters do not fit its shader stage or the next one.",
     "For example, a geometry function has no output stream, or a patch has a different size from the one that the "
     "hull stage makes."},
    {"wrong-stage", Usually::Error, "This shader stage cannot do this operation.",
     "Derivatives, `discard` and sampling with an automatic mip level work only in the fragment stage. In other "
     "stages, sample with a macro such as `SAMPLE_TEXTURE2D_LOD`."},
    {"dynamic-resource", Usually::Error, "A texture or sampler is chosen at run time.",
     "In Shader Model 5, the choice must be known at compile time. Sample both textures and choose between the "
     "results, or use a texture array."},
    {"too-many-samplers", Usually::Error, "A shader stage uses more than 16 samplers.",
     "Share one sampler between several textures, or use an inline sampler state such as `sampler_LinearRepeat`."},
    {"buffer-size", Usually::Error, "A constant buffer is larger than 64 KB.",
     "Move large arrays to a StructuredBuffer or a texture."},
    {"unknown-pass", Usually::Error, "A UsePass names a pass that the other shader does not have.",
     "The text after the last slash must be the `Name` of a pass in that shader."},
    {"unknown-shader", Usually::Varies, "A shader is named, but cannot be found.",
     "For a UsePass this is a warning, because the shader may be built into the Unity Editor. Shadery then leaves that "
     "pass out."},
    {"shader-cycle", Usually::Error, "Shaders refer to each other in a circle.",
     "Follow their UsePass and Fallback lines, and remove the one that leads back to the start."},
    {"unknown-queue", Usually::Warning, "A Queue tag does not name a render queue.",
     "Write Background, Geometry, AlphaTest, Transparent or Overlay, with an offset if you need one. Until then, the "
     "shader is in the Geometry queue."},
    {"ignored-pass", Usually::Warning, "A pass is left out.",
     "URP ignores GrabPass, and Shadery does not compile ray tracing passes."},
    // Platforms and variants
    {"excluded-renderer", Usually::Varies, "A shader excludes one of your platforms.",
     "`#pragma only_renderers` or `#pragma exclude_renderers` keeps every SubShader off that platform. Shadery checks "
     "nothing for it, and Unity draws the Fallback shader there. For d3d11 and vulkan, this is only a note."},
    {"platform-feature", Usually::Varies, "A shader needs a feature that one of your platforms lacks.",
     "Examples are a geometry shader on Metal, and `#pragma target 4.5` on WebGL. Add a SubShader that works without "
     "the feature. This is only a warning for a compute shader, or if a Fallback shader can take its place."},
    {"platform-limit", Usually::Warning, "A shader needs more than some devices of a platform have.",
     "An example is a 17th texture on OpenGL ES, where every texture counts, even if it shares its sampler."},
    {"shader-model", Usually::Error, "The code needs a higher `#pragma target`.",
     "Up to target 4.0, Direct3D 11 compiles a pass as Shader Model 4.0, which has no cubemap arrays and no Gather."},
    {"varying-type", Usually::Error, "A fragment input has a different type from the output that feeds it.",
     "Metal cannot link such a shader. Use the same struct for the vertex output and the fragment input."},
    {"other-platform", Usually::Warning, "The code does not compile on a platform that you do not build for.",
     "The message is the error on that platform. To make it an error for you too, add the platform to `platforms` in "
     "shadery.yaml."},
    {"keyword-combination", Usually::Warning, "Some keywords do not compile when they are enabled together.",
     "Unity builds this variant only if a material or the URP settings enable all of these keywords at once."},
    {"unknown-pragma", Usually::Warning, "Unity does not know this pragma, or a word in it.",
     "Unity ignores what it does not know, so a misspelled `multi_compile` makes no variants."},
    {"repeated-keyword", Usually::Warning, "A keyword is in two different keyword sets of one pass.",
     "This makes needless variants, and Unity 6 complains about it. Keep the keyword in only one set."},
    // Shader Graph
    {"graph-syntax", Usually::Error, "A Shader Graph file cannot be read.",
     "The file is damaged, often by a merge. Restore it from version control."},
    {"graph-edge", Usually::Varies, "An edge leads to a node or port that no longer exists.",
     "Shadery leaves out an edge that leads nowhere, with a warning. Saving the graph in Unity removes the edge."},
    {"graph-cycle", Usually::Error, "A node or Sub Graph feeds into itself.",
     "Remove one of the edges that form the circle."},
    {"graph-type", Usually::Error, "A port is given the wrong type of value.",
     "For example, a number is connected to a port that needs a texture."},
    {"graph-stage", Usually::Error, "A node is used in a shader stage where it cannot run.",
     "A node that needs derivatives cannot feed a Vertex block. Use the LOD form of the node there, such as Sample "
     "Texture 2D LOD."},
    {"unknown-node", Usually::Varies, "Shadery does not know a node, or one of its settings.",
     "The node may come from a package. If it feeds nothing that URP draws, this is only a warning."},
    {"missing-sub-graph", Usually::Error, "A Sub Graph cannot be found.",
     "Shadery finds a Sub Graph by the GUID in its .meta file, which must be in the project or in one of its "
     "packages."},
    {"custom-function", Usually::Varies, "A Custom Function node is incomplete.",
     "The node needs a function name, and either a source file or a body."},
    // Files and projects
    {"unreadable-file", Usually::Error, "A file or folder cannot be read.",
     "The message gives the operating system's reason. A broken symbolic link causes this error too."},
    {"encoding", Usually::Error, "A file is saved as UTF-16.",
     "Unity's shader compiler reads UTF-8. Save the file again as UTF-8."},
    {"merge-conflict", Usually::Error, "A file contains git's conflict markers.",
     "Resolve the conflict, and remove the marker lines."},
    {"outside-project", Usually::Error, "A file is outside the project.",
     "The file would be missing in a clean clone, and quoting it in a message could put private text in a public log. "
     "Move it into the repository, or make its folder a package."},
    {"yaml-syntax", Usually::Error, "A YAML file has a syntax error.",
     "Indent with spaces. Put quotes around text that starts with `#` or contains a colon."},
    {"repeated-key", Usually::Error, "A key is given twice.",
     "One of the two values would be ignored, and Shadery does not guess which you mean. Remove one."},
    {"unknown-key", Usually::Error, "A scene file has a key that is not allowed in that place.",
     "The message suggests the most similar key, or lists the keys that are allowed."},
    {"bad-value", Usually::Error, "A value has the wrong type, or is out of range.",
     "The message says what kind of value is expected."},
    {"missing-file", Usually::Error, "A file is named, but does not exist.",
     "A path in a scene file is relative to the folder of that scene file."},
    {"missing-asset", Usually::Varies, "A reference leads to an asset that cannot be found.",
     "Unity refers to assets by the GUID in their .meta files. The asset may be in a package that is not installed, or "
     "the file may be only a Git LFS pointer."},
    {"binary-asset", Usually::Varies, "An asset in Unity's binary format cannot be read.",
     "The file is damaged, is too old or too new, or was saved without type trees. Git damages a binary file if it "
     "converts its line endings."},
    {"duplicate-guid", Usually::Warning, "Two assets have the same GUID.",
     "An asset was copied together with its .meta file. Unity gives one of the two a new GUID, so references may lead "
     "to either. Delete the copy's .meta file."},
    {"asset-cycle", Usually::Error, "A prefab or material contains itself.",
     "Follow its parents or nested prefabs, and remove the reference that leads back to the start."},
    {"bad-image", Usually::Varies, "An image cannot be read, or does not suit its use.",
     "In a Unity project this is a warning, and the shader gets the property's default texture."},
    {"bad-model", Usually::Varies, "A model file cannot be read.",
     "In a Unity project this is a warning, and the objects that use the model are left out."},
    {"bad-font", Usually::Error, "A font cannot be read.", "The font must be a TrueType or OpenType file."},
    {"missing-glyph", Usually::Error, "The font does not have one of the text's characters.",
     "Choose a font that has the character."},
    {"unknown-material", Usually::Error, "A scene file uses a material that it does not define.",
     "The name must be a key under `materials`, or the path of a .mat file."},
    {"unknown-property", Usually::Error, "The shader does not have this property.",
     "Use the name at the start of the property's line in the Properties block, such as `_BaseColor`, and not its "
     "label in the Inspector."},
    {"unknown-keyword", Usually::Varies, "No pass declares this keyword.",
     "Enabling the keyword changes nothing, so the variant that you asked for is never compiled. Check the spelling."},
    {"bad-config", Usually::Error, "There is a mistake in shadery.yaml.",
     "An unknown key or rule is an error, so that a typo cannot turn a check off without your noticing."},
    {"bad-baseline", Usually::Error, "The baseline file cannot be read.",
     "Delete the file, and write it again with `shadery check --update-baseline`."},
    // Drawing
    {"approximated", Usually::Warning, "Shadery draws something in a different way from Unity.",
     "The message says what is different. That part of the picture may not look as it does in Unity."},
    {"not-drawn", Usually::Varies, "Something is left out of the picture.",
     "This is a warning if Unity would draw it, and a note if URP leaves it out too. `check` also gives it for a "
     "material that URP draws pink, because its shader is for the Built-in Render Pipeline."},
    {"pipeline-setting", Usually::Varies, "A URP setting keeps something from working.",
     "For example, a shader reads the depth texture while Depth Texture is off. The message names the setting."},
    {"unbound-resource", Usually::Varies, "Nothing supplies a texture, buffer or global, or nothing reads it.",
     "In your game, a script may set the value. Shadery runs no scripts, so the shader gets the default unless the "
     "scene file or shadery.yaml gives a value."},
    {"camera", Usually::Error, "A camera cannot see anything.",
     "Check the camera's clipping planes, field of view and scale."},
    {"sky", Usually::Error, "A sky cannot be drawn.", "The sky's image must be a cubemap."},
    {"nan-pixels", Usually::Warning, "Some pixels are NaN (not a number).",
     "These pixels look black in a PNG file, and bloom spreads them in Unity. Run `shadery pixel` on one of them to "
     "find the operation that made the NaN."},
    {"shot-missed", Usually::Note, "A decal's shot does not hit anything.", "Shadery places no decal for that shot."},
    {"scatter-missed", Usually::Note, "Some scattered copies are not above their surface.",
     "Shadery leaves out the copies that are not above the object that `onto` names."},
    {"unknown-variable", Usually::Error, "The variable to show is not in any fragment code that was drawn.",
     "Name the variable as FILE:LINE:VARIABLE, and choose a line that runs for this picture."},
    {"not-approved", Usually::Error, "A picture was not approved, because it shows a fault.",
     "An asset is missing, the pink error shader is visible, or the subject drew nothing. Fix that first, and then "
     "approve the picture."},
    {"renderdoc", Usually::Note, "RenderDoc has captured a frame.", "The message names the capture file."},
    // The run
    {"unsupported", Usually::Varies, "The input is valid, but Shadery cannot handle it.",
     "Nothing is wrong with your file. The part that the message names has not been checked or drawn."},
    {"limit", Usually::Error, "The input is over one of Shadery's limits.", "The message names the limit."},
    {"too-many-errors", Usually::Error, "A variant has more errors than are shown.",
     "Fix the first errors and check again, because later errors often follow from them."},
    {"timeout", Usually::Error, "Loading the input or drawing a frame took too long.",
     "Look for a loop that never ends, or allow more time with `--timeout`."},
    {"lint-incomplete", Usually::Warning, "A pass is too long for the lint rules to follow.",
     "The pass compiled, but the lint rules may have missed problems in it."},
    {"nothing-checked", Usually::Warning, "Every file in this run is unsupported.",
     "Nothing was checked, so the exit status tells you nothing about your shaders."},
    {"output-renamed", Usually::Note, "A picture was saved under a different name.",
     "A file with the usual name already exists, and Shadery did not write it, so it was left alone."},
    {"invalid-spirv", Usually::Error, "The SPIR-V validator rejects the compiled shader.",
     "This is a bug in Shadery. Please report it, together with the shader."},
    {"cannot-run", Usually::Error, "Shadery failed for a reason that has nothing to do with your files.",
     "For example, the disk is full or the GPU stopped responding."},
    // Lint. Each has its reason and examples beside its check, in src/lint/rules.
    {"srp-batcher", Usually::Warning, "A shader is not compatible with the SRP Batcher."},
    {"missing-depth-pass", Usually::Warning,
     "An opaque shader's depth or normals pass is missing, or differs from its colour pass."},
    {"missing-keyword", Usually::Warning,
     "A pass lacks a keyword for shadows, cascades, additional lights, Forward+, decals or fog."},
    {"unused-keyword", Usually::Warning, "A keyword set makes variants, but changes nothing in them."},
    {"variant-count", Usually::Warning, "A pass has too many variants."},
    {"stripped-variant", Usually::Warning,
     "A build strips a `shader_feature` keyword, because no material enables it."},
    {"pipeline-texture-off", Usually::Warning,
     "A shader reads scene depth or colour that a quality level turns off or copies too late."},
    {"derivative-in-branch", Usually::Warning,
     "A derivative or a texture sample is in a branch that differs between pixels."},
    {"discontinuous-uv", Usually::Warning, "A mipmapped texture is sampled with UVs that jump, as after `frac`."},
    {"fmod-repetition", Usually::Warning, "`fmod` tiles a position that can be negative."},
    {"half-precision", Usually::Warning,
     "A `half` holds a value that needs more precision, such as a world position or time."},
    {"raw-normal-map", Usually::Warning, "A normal map is used without being unpacked."},
    {"tess-factor-zero", Usually::Warning, "A tessellation factor can reach 0."},
    {"tess-edge-mismatch", Usually::Warning,
     "A tessellation edge factor depends on the opposite corner, or on only one end."},
    {"instancing-setup", Usually::Warning, "GPU instancing macros are missing or misplaced."},
    {"stereo-setup", Usually::Warning, "Stereo macros are missing or misplaced in an XR project."},
    {"uniform-write", Usually::Warning, "The code assigns to a uniform."},
    {"ignored-initializer", Usually::Warning, "A global variable has an initial value, but is not `static`."},
    {"uninitialized", Usually::Warning, "The result depends on a variable that was never written."},
    {"include-case", Usually::Warning, "An include path works on only some operating systems."},
    {"ignored-pragma", Usually::Warning,
     "Unity ignores a pragma, because it is in a file included with a plain `#include`."},
    {"wrong-tag", Usually::Warning, "A tag is misspelled, or is in a place where Unity does not read it."},
    {"shader-not-in-build", Usually::Warning, "A script calls `Shader.Find` for a shader that is not in the build.",
     "A build contains only the shaders that its scenes, its Resources folders and its settings refer to. In the "
     "Editor, `Shader.Find` finds any shader, but in a player it returns null for the others. Add the shader to Always "
     "Included Shaders in the Graphics settings, or give the script a serialized reference to it. Editor scripts and "
     "test scripts are not reported."},
    {"large-unroll", Usually::Off, "An `[unroll]` makes more than 32 copies of a loop's body."},
    {"discard-early-z", Usually::Off, "A shader uses `clip` or `discard` among the solid opaque objects."},
    {"cbuffer-padding", Usually::Off, "A constant buffer would be smaller with its members in another order."},
};

} // namespace shadery
