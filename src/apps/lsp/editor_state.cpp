#include "apps/lsp/editor_state.h"

#include "base/digest.h"
#include "base/text.h"
#include "base/windows_paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::lsp {
namespace {

/// A cache of results on the disk would gain an entry with each keystroke.
Host withoutResultCache(Host host) {
    host.cache = nullptr;
    return host;
}

compiler::Options hearingOfAllChanges(compiler::Options options) {
    options.hearsOfAllChanges = true;
    return options;
}

std::string textSetting(const Json& settings, const char* name, std::vector<std::string>& faults) {
    const Json& value = memberAt(settings, {name});
    if (!value.is_string() && !value.is_null())
        faults.push_back(fmt::format("The setting shadery.{} must be a text.", name));
    return value.is_string() ? value.get<std::string>() : "";
}

ide::Choice choiceIn(const Json& settings, std::vector<std::string>& faults) {
    const std::string platform = textSetting(settings, "platform", faults);
    ide::Choice choice{.platform = urp::findPlatform(platform)};
    if (!platform.empty() && !choice.platform)
        faults.push_back(fmt::format("The setting shadery.platform must be one of {}.",
                                     join(urp::namesOf(urp::everyPlatform()), ", ")));
    const Json& keywords = memberAt(settings, {"keywords"});
    if (keywords.is_array() && std::ranges::all_of(keywords, &Json::is_string))
        choice.keywords = keywords.get<shaderlab::Keywords>();
    else if (!keywords.empty())
        faults.emplace_back("The setting shadery.keywords must be a list of names.");
    return choice;
}

} // namespace

EditorState::EditorState(Host host, compiler::Options defaults, PathStyle style)
    : host_(withoutResultCache(std::move(host))), defaults_(hearingOfAllChanges(std::move(defaults))),
      options_(defaults_), documents_{.style = style}, workspace_(host_, {options_}) {}

MomentPointer EditorState::now() {
    return std::make_shared<const Moment>(Moment{workspace_.snapshot(), documents_, choice_, freshStarts_});
}

void EditorState::addRoot(const std::string& uri) {
    removeRoot(uri);
    if (const Path path = documents_.pathOf(uri); !path.empty())
        documents_.roots.push_back({uri, path, host_.files->realPath(path)});
}

void EditorState::removeRoot(const std::string& uri) {
    const Path path = documents_.pathOf(uri);
    std::erase_if(documents_.roots, [&](const RootFolder& root) { return root.path == path; });
}

std::vector<std::string> EditorState::configure(const Json& settings) {
    std::vector<std::string> faults;
    choice_ = choiceIn(settings, faults);
    compiler::Options options = defaults_;
    if (const std::string packages = textSetting(settings, "packages", faults); !packages.empty())
        options.packages =
            absolutePath((documents_.roots.empty() ? Path() : documents_.roots.front().path) / pathFromText(packages));
    if (const std::string version = textSetting(settings, "unityVersion", faults); !version.empty())
        options.unityVersion = version;
    if (options.packages != options_.packages || options.unityVersion != options_.unityVersion) {
        options_ = options;
        lookAgain();
    }
    return faults;
}

// Hidden, so that no listing of the folder finds it, and in the project, so that its includes are the project's.
Path EditorState::madeUpPath(const std::string& uri, const Json& language, std::string_view text) const {
    const std::string named = extensionOf(uri.substr(0, uri.find_first_of("?#")));
    std::string extension = text.contains("#pragma kernel") ? ".compute" : ".hlsl";
    if (project::isShaderCode("Untitled" + named))
        extension = named;
    else if (language == "shaderlab" || trim(text).starts_with("Shader"))
        extension = ".shader";
    const Path& folder = documents_.roots.empty() ? userFolder() : documents_.roots.front().path;
    return folder / fmt::format(".Untitled-{}{}", digestOf(uri).substr(0, 8), extension);
}

FileId EditorState::open(const Json& item) {
    Document document{.uri = item.at("uri"),
                      .version = versionIn(item, 0),
                      .text = std::make_shared<const std::string>(item.at("text").get<std::string>())};
    Path path = documents_.pathOf(document.uri);
    if (path.empty())
        path = madeUpPath(document.uri, memberAt(item, {"languageId"}), *document.text);
    document.file = FileId(path);
    document.realPath = host_.files->realPath(path);
    documents_.aliases.erase(document.file);
    layOver(documents_.open[document.file] = document);
    return document.file;
}

std::vector<Shift> EditorState::change(FileId file, std::int64_t version, const Json& changes) {
    Document& document = documents_.open.at(file);
    std::string text = *document.text;
    std::vector<Shift> shifts;
    for (const Json& each : changes) {
        std::size_t begin = 0;
        std::size_t end = text.size();
        if (const Json& json = memberAt(each, {"range"}); !json.is_null()) {
            const auto range = json.get<Range>();
            begin = offsetAt(text, range.start);
            end = offsetAt(text, range.end);
        }
        shifts.push_back(replaceBytes(text, begin, end, each.at("text").get_ref<const std::string&>()));
    }
    document.version = version;
    document.text = std::make_shared<const std::string>(std::move(text));
    layOver(document);
    return shifts;
}

void EditorState::close(FileId file) {
    workspace_.dropText(file.path());
    for (const auto& [alias, own] : documents_.aliases)
        if (own == file)
            workspace_.dropText(alias.path());
    std::erase_if(documents_.aliases, [&](const auto& each) { return each.second == file; });
    documents_.open.erase(file);
}

bool EditorState::adoptAliases(const std::set<FileId>& files) {
    bool hasNew = false;
    for (const FileId file : files) {
        const bool isLink = host_.files->isLink(file.path());
        for (const auto& [own, document] : documents_.open) {
            // Following a whole path is slow, and most files are ruled out by their names.
            const bool mayBeSame =
                isLink || compiler::mayHide(file, own) || compiler::mayHide(file, FileId(document.realPath));
            if (mayBeSame && documents_.at(file) == nullptr &&
                host_.files->realPath(file.path()) == document.realPath) {
                documents_.aliases[file] = own;
                layOver(document);
                hasNew = true;
            }
        }
    }
    return hasNew;
}

void EditorState::lookAgain() {
    workspace_ = workspace::Workspace(host_, {options_});
    ++freshStarts_;
    documents_.aliases.clear();
    for (const auto& [file, document] : documents_.open)
        layOver(document);
}

void EditorState::layOver(const Document& document) {
    workspace_.setText(document.file.path(), *document.text);
    for (const auto& [alias, own] : documents_.aliases)
        if (own == document.file)
            workspace_.setText(alias.path(), *document.text);
}

ide::Reader& ReaderSeries::at(const MomentPointer& moment) {
    if (moment == moment_)
        return *reader_;
    if (moment_ && moment_->freshStarts != moment->freshStarts)
        reader_.reset();
    workspace::SnapshotPointer snapshot = moment->snapshot;
    if (worksApart_)
        snapshot = std::make_shared<workspace::Snapshot>(snapshot->compiler().host(), workspace::Settings(), *snapshot,
                                                         std::set<FileId>());
    reader_ = std::make_unique<ide::Reader>(snapshot, moment->choice, reader_.get());
    moment_ = moment;
    return *reader_;
}

} // namespace shadery::lsp
