#include "apps/lsp/documents.h"
#include "apps/lsp/framing.h"

#include <gtest/gtest.h>

#include <random>

namespace shadery::lsp {
namespace {

TEST(Uris, NameWindowsFilesInAnySpelling) {
    for (const char* uri : {"file:///c%3A/My%20Game/A.shader", "file:///C:/My Game/A.shader",
                            "FILE:/c:/My%20Game/A.shader", "file://localhost/c%3a/My%20Game%5CA.shader"})
        EXPECT_EQ(pathOfUri(uri, PathStyle::Windows), "C:/My Game/A.shader") << uri;
    EXPECT_EQ(pathOfUri("file:///d%3A", PathStyle::Windows), "D:/");
    for (const char* uri : {"file://server/share/A.hlsl", "file:////server/share/A.hlsl"})
        EXPECT_EQ(pathOfUri(uri, PathStyle::Windows), "//server/share/A.hlsl") << uri;
    EXPECT_EQ(uriOfPath("C:/My Game/#1.hlsl", PathStyle::Windows), "file:///C:/My%20Game/%231.hlsl");
    EXPECT_EQ(uriOfPath("//server/share/A.hlsl", PathStyle::Windows), "file://server/share/A.hlsl");
    EXPECT_EQ(uriBelow("file:///c%3A/Game", "Assets/水.hlsl"), "file:///c%3A/Game/Assets/%E6%B0%B4.hlsl");
}

TEST(Uris, ThatNameNoFileGiveNoPath) {
    for (const char* uri : {"", "file:", "file://", "file:a", "untitled:Untitled-1", "file:///a%00b", "file://host/a"})
        EXPECT_EQ(pathOfUri(uri, PathStyle::Posix), std::nullopt) << uri;
    EXPECT_EQ(pathOfUri("file:///100%/a%2", PathStyle::Posix), "/100%/a%2");
}

TEST(Uris, KeepAnyName) {
    std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed)
    for (int turn = 0; turn < 500; ++turn) {
        std::string path = "/a";
        for (int index = 0; index < 12; ++index)
            path += static_cast<char>(1 + random() % 255);
        ASSERT_EQ(pathOfUri(uriOfPath(path, PathStyle::Posix), PathStyle::Posix), path);
    }
}

TEST(Positions, CountUtf16UnitsAndEveryLineEnd) {
    const std::string text = "a😀é水b\r\nc\rd\ne";
    const std::pair<Position, std::size_t> kPlaces[] = {{{0, 1}, 1},  {{0, 3}, 5},  {{0, 4}, 7}, {{0, 6}, 11},
                                                        {{1, 0}, 13}, {{2, 0}, 15}, {{3, 1}, 18}};
    for (const auto& [position, offset] : kPlaces) {
        EXPECT_EQ(offsetAt(text, position), offset);
        EXPECT_EQ(positionAt(text, offset), position);
    }
    EXPECT_EQ(offsetAt(text, {0, 2}), 1U);
    EXPECT_EQ(offsetAt(text, {0, 99}), 11U);
    EXPECT_EQ(offsetAt(text, {99, 0}), 18U);
}

TEST(Positions, MoveWithTheCharacterThatTheyStandAt) {
    std::minstd_rand random(2); // NOLINT(bugprone-random-generator-seed)
    const auto someText = [&] {
        constexpr const char* kPieces[] = {"a", "é", "è", "😀", "😁", "\r", "\n"};
        std::string text;
        for (std::size_t count = random() % 5; count > 0; --count)
            text += kPieces[random() % std::size(kPieces)];
        return text;
    };
    for (int turn = 0; turn < 3000; ++turn) {
        const std::string before = someText(), old = someText(), inserted = someText();
        std::string text = before + old + someText() + "#" + someText();
        const Position mark = positionAt(text, text.find('#'));
        const Shift shift = replaceBytes(text, before.size(), before.size() + old.size(), inserted);
        ASSERT_TRUE(text.starts_with(before + inserted));
        ASSERT_EQ(shift.applyTo(mark), positionAt(text, text.find('#')));
    }
}

TEST(Frames, AreFoundHoweverTheBytesAreCutAndWhateverLiesBetween) {
    std::minstd_rand random(3); // NOLINT(bugprone-random-generator-seed)
    constexpr const char* kFaults[] = {"",
                                       "noise",
                                       "\r\n\r\n",
                                       "Content-Length: 900\r\n\r\n{}",
                                       "Content-Length: 9\r\n\r\n{}",
                                       "Content-Length: 1\r\n\r\n{}",
                                       "Content-Length: -1\r\n\r\n{}",
                                       "Content-Length: 99999999999999999999999\r\n\r\n{}",
                                       "Content-Length: 67108865\r\n\r\n{}",
                                       "Content-Type: text\r\n\r\n{}"};
    std::string stream;
    std::vector<std::string> sent, found;
    for (int index = 0; index < 300; ++index) {
        sent.push_back("[" + std::to_string(index) + ", \"Content-Length: 5\"\r\n]");
        stream += kFaults[random() % std::size(kFaults)];
        stream += "content-LENGTH:" + std::to_string(sent.back().size()) + "\r\nContent-Type: a\r\n\r\n" + sent.back();
    }
    FrameReader reader;
    for (std::size_t at = 0, count = 0; at < stream.size(); at += count)
        found.append_range(reader.take(stream.substr(at, count = 1 + random() % 90)));
    std::erase_if(found, [](const std::string& body) { return !body.starts_with('['); });
    EXPECT_EQ(found, sent);
}

} // namespace
} // namespace shadery::lsp
