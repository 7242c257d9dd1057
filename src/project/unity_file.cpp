#include "project/unity_file.h"

#include "base/limits.h"
#include "base/text.h"
#include "diagnostics/deadline.h"
#include "project/binary_parser.h"
#include "project/yaml_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace shadery::project {
namespace {

constexpr std::string_view kHeaderStart = "--- !u!";
const Yaml kAbsent;

/// The start of the first header at or after `from`, or the text's end.
std::size_t nextHeader(std::string_view text, std::size_t from) {
    std::size_t at = text.find(kHeaderStart, from);
    while (at != std::string_view::npos && at > 0 && text[at - 1] != '\n')
        at = text.find(kHeaderStart, at + 1);
    return std::min(at, text.size());
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trim(line);
}

int hexDigitValue(char digit) {
    const int letter = digit | 0x20;
    return digit >= '0' && digit <= '9' ? digit - '0' : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

std::string startOf(const FileSystem& files, const Path& file) {
    return files.read(file, 64).value_or("");
}

} // namespace

const Yaml& Yaml::operator[](std::string_view childKey) const {
    const auto found = std::ranges::find(children, childKey, &Yaml::key);
    return found == children.end() ? kAbsent : *found;
}

double Yaml::number(double fallback) const {
    if (text.empty())
        return fallback;
    const char* end = text.data() + text.size();
    // A float's bits, which the decimal may follow in brackets.
    if (std::uint32_t bits = 0; text.starts_with("0x") && std::from_chars(&text[2], end, bits, 16).ec == std::errc())
        return std::bit_cast<float>(bits);
    if (const std::optional<double> value = parseNumber(text))
        return *value;
    fail("bad-value"_rule, fmt::format("expected a number, not '{:.40}'", text));
}

std::int64_t Yaml::wideInteger(std::int64_t fallback) const {
    std::int64_t value = fallback;
    const char* end = text.data() + text.size();
    if (const auto [stop, error] = std::from_chars(text.data(), end, value);
        !text.empty() && (error != std::errc() || stop != end))
        fail("bad-value"_rule, fmt::format("expected a whole number, not '{:.40}'", text));
    return value;
}

std::size_t Yaml::size() const {
    return element != nullptr ? packed.size() / *element->bytes : children.size();
}

void Yaml::forEach(const std::function<void(const Yaml&)>& visit) const {
    for (const Yaml& child : children)
        visit(child);
    for (std::size_t at = 0; at < packed.size(); at += *element->bytes)
        visit(parseBinary(*file, *element, packed.substr(at, *element->bytes)));
}

std::string Yaml::bytes() const {
    if (element != nullptr) {
        std::string data(packed);
        if (file->binary()->isBigEndian && element->children.empty())
            for (auto at = data.begin(); at != data.end(); at += static_cast<std::ptrdiff_t>(*element->bytes))
                std::reverse(at, at + static_cast<std::ptrdiff_t>(*element->bytes));
        return data;
    }
    std::string data(text.size() / 2, '\0');
    const char* digits = text.data();
    for (char& byte : data) {
        const int high = hexDigitValue(*digits++), low = hexDigitValue(*digits++);
        if (high < 0 || low < 0)
            fail("bad-value"_rule, "expected hexadecimal digits");
        byte = static_cast<char>(high << 4 | low);
    }
    return data;
}

Reference Yaml::reference() const {
    const std::int64_t fileId = (*this)["fileID"].wideInteger();
    return fileId == 0 ? Reference() : Reference{fileId, toLower((*this)["guid"].text), span()};
}

Span Yaml::span() const {
    if (file == nullptr)
        return {};
    return file->binary() != nullptr ? Span{file->source().shared_from_this()} : file->source().lineAt(offset);
}

void Yaml::fail(RuleId rule, std::string message, std::string help) const {
    throw InputError(rule, std::move(message), span(), std::move(help));
}

UnityFile::UnityFile(const FileSystem& files, const Path& path) {
    requireContents(files, path);
    const std::string start = startOf(files, path);
    if (start.contains('\0') && !start.starts_with("\xFF\xFE") && !start.starts_with("\xFE\xFF")) {
        source_ = std::make_shared<SourceFile>(path, "");
        binary_ = std::make_unique<BinaryFile>(path, readBytes(files, path, limits::kUnityFileBytes), documents_);
    } else {
        source_ = std::make_shared<SourceFile>(path, readTextFile(files, path, limits::kUnityFileBytes));
        split();
    }
    for (std::size_t index = 0; index < documents_.size(); ++index)
        indices_.emplace(documents_[index].fileId, index);
}

UnityFile::~UnityFile() = default;

void UnityFile::split() {
    const std::string_view text = source_->text;
    if (extensionOf(path()) == ".meta") {
        documents_.push_back({.body = text});
        return;
    }
    std::size_t count = 0;
    for (std::size_t start = nextHeader(text, 0); start < text.size(); start = nextHeader(text, start + 1))
        if (++count > kMostDocuments)
            throw InputError("limit"_rule,
                             fmt::format("the file is over the limit of {} objects and components", kMostDocuments),
                             wholeFile(path()));
    documents_.reserve(count);
    for (std::size_t end = nextHeader(text, 0); end < text.size();) {
        const std::size_t start = end;
        end = nextHeader(text, start + 1);
        Document document{.body = text.substr(start, end - start)};
        const std::string_view header = takeLine(document.body);
        const std::string_view id = header.substr(std::min(header.find('&'), header.size() - 1) + 1);
        const std::string_view name = takeLine(document.body);
        if (std::from_chars(id.data(), id.data() + id.size(), document.fileId).ec != std::errc() || !name.contains(':'))
            throw InputError("yaml-syntax"_rule, "expected `--- !u!CLASS &ID`, and the class's name on the next line",
                             source_->lineAt(start));
        document.className = name.substr(0, name.find(':'));
        document.stripped = header.ends_with("stripped");
        documents_.push_back(document);
    }
    if (documents_.empty())
        throw InputError("yaml-syntax"_rule, "the file holds no Unity object", wholeFile(path()));
}

const Document* UnityFile::find(std::int64_t fileId) const {
    const auto found = indices_.find(fileId);
    return found == indices_.end() ? nullptr : &documents_[found->second];
}

const Document* UnityFile::findClass(std::string_view className) const {
    const auto found = std::ranges::find(documents_, className, &Document::className);
    return found == documents_.end() ? nullptr : &*found;
}

const Yaml& UnityFile::parse(const Document& document) const {
    if (const auto known = parsed_.find(&document); known != parsed_.end())
        return known->second;
    if (binary_)
        return parsed_.emplace(&document, parseBinary(*this, *document.type, document.body)).first->second;
    // Texels and vertices are one value, however many they are.
    const std::size_t data = std::min(document.body.find("_typelessdata: "), document.body.size());
    const std::size_t dataBytes = std::min(document.body.find('\n', data), document.body.size()) - data;
    if (document.body.size() - dataBytes > limits::kUnityDocumentBytes)
        throw InputError("limit"_rule,
                         fmt::format("this object is over the limit of {} MB", limits::kUnityDocumentBytes >> 20),
                         source_->lineAt(document.body.data() - source_->text.data()));
    return parsed_.emplace(&document, parseYaml(*this, document)).first->second;
}

const Yaml& UnityFile::parseClass(std::string_view className) const {
    const Document* document = findClass(className);
    return document != nullptr ? parse(*document) : kAbsent;
}

Link UnityFile::peekLink(const Document& document, std::string_view key) const {
    if (binary_)
        return peekBinaryLink(*this, document, key);
    constexpr std::size_t kLinkLength = 120, kGuidLength = 32;
    std::string_view text = document.body;
    text = text.substr(std::min(text.find(std::string(key) + ':'), text.size()), kLinkLength);
    text = text.substr(0, text.find('}'));
    const auto after = [&](std::string_view label) {
        const std::size_t at = text.find(label);
        return text.substr(at == std::string_view::npos ? text.size() : at + label.size());
    };
    Link link{.guid = after("guid: ").substr(0, kGuidLength)};
    const std::string_view id = after("fileID: ");
    std::from_chars(id.data(), id.data() + id.size(), link.fileId);
    return link;
}

void requireContents(const FileSystem& files, const Path& file) {
    checkDeadline();
    if (!files.isFile(file))
        throw InputError("missing-asset"_rule, "the file is missing", wholeFile(file));
    if (startOf(files, file).starts_with("version https://git-lfs"))
        throw InputError("missing-asset"_rule, "the file is only a Git LFS pointer", wholeFile(file),
                         "run `git lfs pull`");
}

} // namespace shadery::project
