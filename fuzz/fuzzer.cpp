// libFuzzer's entry. It is built once for each reader, which SHADERY_READER names.
#include "mutate.h"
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

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    if (seed % 3 == 0)
        return LLVMFuzzerMutate(bytes, size, room);
    return shadery::fuzz::mutated({bytes, size}, seed).copy(bytes, room);
}
