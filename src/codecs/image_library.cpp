#include "codecs/image_library.h"

#include "base/digest.h"
#include "diagnostics/diagnostic.h"
#include "platform/files.h"
#include "platform/libraries.h"
#include "platform/memory.h"

#include <fmt/format.h>

namespace shadery::codecs {
namespace {

Path imageModuleFile() {
    return installRoot() / "libexec" / platform::libraryFileName("shadery-images");
}

} // namespace

const ImageLibrary& imageLibrary() {
    static const auto entry = platform::loadSymbol(imageModuleFile(), "shaderyImageLibrary");
    if (!entry)
        throw RunError(fmt::format("could not load the library for image files: {}", entry.error()),
                       "install Shadery again");
    return *reinterpret_cast<decltype(&shaderyImageLibrary)>(*entry)();
}

const std::string& imageLibraryVersion() {
    static const std::string version = [] {
        // A checkout, an install and a conda environment each keep their libraries in one folder.
        const Path folder = platform::libraryThatExports("png_create_write_struct").parent_path();
        const Path library = diskFiles().realPath(folder / SHADERY_OIIO_FILE);
        return fmt::format("{} {} {}", digestOf(platform::MappedFile(imageModuleFile()).bytes()),
                           library.filename().string(), diskFiles().status(library).bytes);
    }();
    return version;
}

} // namespace shadery::codecs
