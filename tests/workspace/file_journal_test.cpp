#include "source/overlay.h"
#include "workspace/file_journal.h"

#include <gtest/gtest.h>

namespace shadery::test {
namespace {

std::shared_ptr<const FileSystem> filesOfTexts(const std::map<std::string, std::string>& texts) {
    Overlay::Texts all;
    for (const auto& [path, text] : texts)
        all[path] = std::make_shared<const std::string>(text);
    return std::make_shared<Overlay>(nullptr, all);
}

bool fitsJournal(const workspace::FileJournal& journal, const std::map<std::string, std::string>& texts) {
    return workspace::givesSameAnswers(*filesOfTexts(texts), journal.record());
}

TEST(FileJournal, OnlyWhatWasReadOfAFileCounts) {
    const workspace::FileJournal journal(filesOfTexts({{"/p/a", "abcdef"}, {"/p/b", "x"}}));
    EXPECT_EQ(journal.read("/p/a", 3), "abc");
    EXPECT_TRUE(fitsJournal(journal, {{"/p/a", "abcXYZ and more"}}));
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a", "abXdef"}}));
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a", "ab"}}));
    EXPECT_FALSE(fitsJournal(journal, {}));

    EXPECT_EQ(journal.read("/p/a", SIZE_MAX), "abcdef");
    EXPECT_TRUE(fitsJournal(journal, {{"/p/a", "abcdef"}}));
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a", "abcdefg"}}));
}

TEST(FileJournal, AFileThatWasReadUpToItsSizeMayNotGrow) {
    for (const std::string text : {"", "abc"}) {
        const workspace::FileJournal journal(filesOfTexts({{"/p/a", text}}));
        EXPECT_EQ(journal.read("/p/a", journal.status("/p/a").bytes), text);
        EXPECT_TRUE(fitsJournal(journal, {{"/p/a", text}}));
        EXPECT_FALSE(fitsJournal(journal, {{"/p/a", text + "d"}}));
    }
}

TEST(FileJournal, WhatWasLookedForInVainMustStayAway) {
    const workspace::FileJournal journal(filesOfTexts({{"/p/a", ""}}));
    EXPECT_FALSE(journal.exists("/q/b"));
    EXPECT_FALSE(journal.read("/r/c", 10));
    EXPECT_FALSE(journal.list("/s"));
    EXPECT_EQ(journal.namesIn("/p"), std::vector<std::string>{"a"});
    EXPECT_TRUE(fitsJournal(journal, {{"/p/a", "edited"}, {"/q/other", ""}}));
    for (const char* added : {"/q/b", "/r/c", "/s/d", "/p/e"})
        EXPECT_FALSE(fitsJournal(journal, {{"/p/a", ""}, {added, ""}})) << added;
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a/now a folder", ""}}));
}

TEST(FileJournal, NoFilesFitAJobDuringWhichOneChanged) {
    struct EditedMeanwhile : Overlay {
        EditedMeanwhile() : Overlay(nullptr, {}) {}
        std::expected<std::string, std::string> read(const Path& /*file*/, std::size_t /*most*/) const override {
            return std::to_string(++readings);
        }
        mutable int readings = 0;
    };
    const workspace::FileJournal journal(std::make_shared<EditedMeanwhile>());
    EXPECT_EQ(journal.read("/p/a", 1), "1");
    EXPECT_TRUE(fitsJournal(journal, {{"/p/a", "1"}}));
    EXPECT_EQ(journal.read("/p/a", 1), "2");
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a", "1"}}));
    EXPECT_FALSE(fitsJournal(journal, {{"/p/a", "2"}}));
}

} // namespace
} // namespace shadery::test
