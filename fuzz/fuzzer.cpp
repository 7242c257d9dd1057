// libFuzzer's entry. It is built once for each reader, which SHADERY_READER names.
#include "readers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static shadery::fuzz::Readers readers;
    try {
        readers.SHADERY_READER(std::string(bytes, size));
    } catch (const shadery::InputError&) {
        return 0;
    }
    return 0;
}
