#include "compiler/mixed_libraries.h"

#include "diagnostics/reporter.h"

#include <algorithm>

namespace shadery::compiler {
namespace {

bool isBuiltInsFile(const Path& file) {
    return file.parent_path().filename() == "CGIncludes";
}

/// Such as `_Time`, which both libraries declare. A name of the user's own that clashes is another fault.
bool isClashOfLibraries(const Diagnostic& diagnostic) {
    const auto isIncluded = [](const RelatedNote& note) { return note.message == "in this included file"; };
    return diagnostic.rule == "redefinition"_rule && std::ranges::any_of(diagnostic.notes, isIncluded);
}

} // namespace

void blameMixedLibraries(Diagnostics& diagnostics, const SourceMap& sources, const ProgramSource& source,
                         const project::Project& project) {
    if (std::ranges::none_of(diagnostics, isClashOfLibraries))
        return;
    const auto origins = sources.origins();
    // Of those that the user's own text includes, or that a CGPROGRAM block brings.
    const auto firstFile = [&](const auto& belongs) {
        return std::ranges::find_if(origins, [&](const Origin& origin) {
            return origin.library && origin.macro.empty() && origin.file != nullptr &&
                   !sources.originOf(origin.parent).library && belongs(origin.file->path);
        });
    };
    const auto builtIn = firstFile(isBuiltInsFile);
    const auto ofUrp = firstFile([&](const Path& file) {
        return std::ranges::any_of(std::array{project::kUniversalPackage, project::kCorePackage},
                                   [&](const auto& name) {
                                       const project::Package* package = project.findPackage(name);
                                       return package != nullptr && isWithin(file, package->folder);
                                   });
    });
    if (builtIn == origins.end() || ofUrp == origins.end())
        return;
    Diagnostic cause = describe(sources, (source.isCg ? *ofUrp : *builtIn).parent, "mixed-libraries"_rule,
                                source.isCg ? "URP's library cannot be included in a CGPROGRAM block"
                                            : "the built-in pipeline's library cannot be included together with URP's");
    cause.help = source.isCg
                     ? "write HLSLPROGRAM and ENDHLSL; CGPROGRAM brings in the built-in pipeline's library, which "
                       "declares the same names"
                     : "remove this line, and use URP's functions and macros instead";
    diagnostics = {cause};
}

} // namespace shadery::compiler
