// A Photoshop file's header and resources, rewritten so that OpenImageIO reads all that a texture needs. It has no
// option for a saved alpha channel, or for passing over damaged metadata. The pixels are still its work.
#pragma once

#include <optional>
#include <string>

namespace shadery::codecs {

/// Drops the thumbnail, Exif, XMP and every other resource that has no bearing on the pixels. Bytes that are no
/// Photoshop file stay as they are, for the reader to judge.
void dropPsdMetadata(std::string& bytes);

/// The index of the first channel after those of a grey, RGB or CMYK picture's colour, if the file has one.
std::optional<int> firstExtraPsdChannel(std::string_view bytes);

/// A grey picture of that channel as it is stored, from a file that the reader has opened. Among five channels the
/// reader would blend the last with a background that it has not set.
std::string psdOfOneChannel(std::string_view bytes, std::size_t channel);

} // namespace shadery::codecs
