#include "lang/yaml/tree_builder.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

namespace shadery::yaml {
namespace {

std::size_t offsetOf(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(mark.pos, 0));
}

class Events : public YAML::EventHandler {
public:
    explicit Events(TreeBuilder& builder) : builder_(builder) {}

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnMapEnd() override { builder_.close(); }
    void OnSequenceEnd() override { builder_.close(); }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { builder_.addEmpty(offsetOf(mark), anchor); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { builder_.addAlias(offsetOf(mark), anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, const std::string& text) override {
        builder_.addScalar(offsetOf(mark), anchor, text);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        builder_.open(Node::Kind::List, offsetOf(mark), anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        builder_.open(Node::Kind::Map, offsetOf(mark), anchor);
    }

private:
    TreeBuilder& builder_;
};

} // namespace

void parseInto(TreeBuilder& builder, const SourceFile& source) {
    Events events(builder);
    std::istringstream stream(source.text);
    try {
        YAML::Parser parser(stream);
        // A stray ',' makes yaml-cpp report empty documents without end, so the count is bounded.
        constexpr int kMostDocuments = 8;
        for (int count = 0; parser.HandleNextDocument(events); ++count)
            if (count == kMostDocuments)
                throw InputError("yaml-syntax"_rule, "there is stray text after the document",
                                 source.spanAt(source.text.size()));
    } catch (const YAML::DeepRecursion& error) {
        builder.failOnNesting(offsetOf(error.mark));
    } catch (const YAML::Exception& error) {
        builder.failOnSyntax(offsetOf(error.mark), error.msg);
    }
}

} // namespace shadery::yaml
