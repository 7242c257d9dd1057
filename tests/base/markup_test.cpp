#include "base/markup.h"

#include <gtest/gtest.h>

namespace shadery {
namespace {

TEST(Markup, TextStaysText) {
    EXPECT_EQ(escapeMarkup("<a b=\"c\" d='e'>&\n水 😀"), "&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;\n水 😀");
}

TEST(Markup, WhatXmlForbidsIsReplaced) {
    for (const char* bad : {"\x1B", "\x80", "\xE6", "\xFF"})
        EXPECT_EQ(escapeMarkup(std::string("a") + bad + "<"), "a\uFFFD&lt;");
    EXPECT_EQ(escapeMarkup("\xC0\xBC"), "\uFFFD\uFFFD") << "an overlong '<'";
    EXPECT_EQ(escapeMarkup("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
}

} // namespace
} // namespace shadery
