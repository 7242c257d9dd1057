// The devices that there are to choose from.
#pragma once

#include <string>
#include <vector>

namespace shadery::gpu {

struct DeviceEntry {
    std::string name;
    /// Its name and version.
    std::string driver;
    /// What frames need and the device lacks. Empty if it is fit.
    std::vector<std::string> lacks;
};

/// Those of the system's drivers. Throws RunError.
std::vector<DeviceEntry> listGpus();

/// The bundled one. Throws RunError.
DeviceEntry describeSoftwareDevice();

} // namespace shadery::gpu
