// Which copy of a library a driver gets, tried with the real dynamic linker on the files of libraries/.
#include "platform/files.h"
#include "platform/linux/driver_libraries.h"
#include "platform/linux/elf_file.h"
#include "support/run_program.h"

#include <gmock/gmock.h>

#include <random>

namespace shadery::test {
namespace {

Path pretendProgram(const std::string& release) {
    return installRoot() / "tests" / release / ("program_" + release);
}

Path pretendDriver(const std::string& release) {
    return installRoot() / "tests" / release / ("libdriver_" + release + ".so");
}

bool loadsDriver(const Path& program, const Path& driver, const std::vector<Path>& preloaded) {
    std::string list;
    for (const Path& library : preloaded)
        list += library.string() + ":";
    const std::string command = fmt::format("LD_PRELOAD='{}' '{}' '{}'", list, program.string(), driver.string());
    return std::system(command.c_str()) == 0; // NOLINT(bugprone-command-processor): as from a shell
}

TEST(DriverLibraries, ANewerDriverLoadsOnlyWithItsOwn) {
    const Path program = pretendProgram("older"), driver = pretendDriver("newer");
    const std::vector<Path> libraries = platform::driverLibrariesFor(program, std::array{driver});
    EXPECT_THAT(libraries, testing::ElementsAre(driver.parent_path() / "libcommon.so"));
    EXPECT_FALSE(loadsDriver(program, driver, {}));
    EXPECT_TRUE(loadsDriver(program, driver, libraries));
}

TEST(DriverLibraries, AnOlderDriverGetsOurs) {
    const Path program = pretendProgram("newer"), driver = pretendDriver("older");
    EXPECT_THAT(platform::driverLibrariesFor(program, std::array{driver, Path("/absent.so"), Path("absent.so")}),
                testing::IsEmpty());
    EXPECT_TRUE(loadsDriver(program, driver, {}));
}

TEST(DriverLibraries, ADamagedFileGivesOnlyItsOwnBytes) {
    const std::string whole = bytesIn(pretendDriver("newer"));
    ASSERT_THAT(platform::ElfFile(whole).needed(), testing::Contains("libcommon.so"));
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
    for (int round = 0; round < 300; ++round) {
        std::string bytes = whole.substr(0, round % 3 == 0 ? 1 + (random() % whole.size()) : whole.size());
        // The headers and tables lie at the two ends.
        for (int change = 0; change < 40; ++change) {
            const std::size_t at = random() % std::min<std::size_t>(bytes.size(), 2000);
            bytes[change % 2 == 0 ? at : bytes.size() - 1 - at] = static_cast<char>(random());
        }
        const platform::ElfFile file(bytes);
        EXPECT_TRUE(file.covers(file));
        for (const std::string_view name : file.needed())
            EXPECT_TRUE(bytes.contains(name));
    }
}

} // namespace
} // namespace shadery::test
