#include "apps/lsp/server.h"

#include "apps/lsp/diagnoser.h"
#include "apps/lsp/framing.h"
#include "apps/lsp/request_queue.h"
#include "apps/lsp/watching.h"

#include <algorithm>

namespace shadery::lsp {

/// Takes the messages in their order. It does only what is quick, so that it is always ready for the next.
class Server::Dispatcher {
public:
    explicit Dispatcher(ServerSetup setup)
        : version_(std::move(setup.version)), client_(std::move(setup.write)),
          state_(std::move(setup.host), std::move(setup.defaults), setup.pathStyle), quick_(client_, setup.costMeter),
          slow_(client_, setup.costMeter), diagnoser_(client_, [this](const auto& files) { adoptAliases(files); }) {}

    bool receive(std::string_view bytes) {
        for (const std::string& body : frames_.take(bytes))
            if (!hasExited_)
                dispatch(body);
        return !hasExited_;
    }

    bool wasShutDown() const { return phase_ == Phase::ShutDown; }

private:
    enum class Phase : std::uint8_t { Starting, Running, ShutDown };

    void dispatch(std::string_view body) {
        const std::scoped_lock lock(mutex_);
        Json id;
        bool wantsAnswer = true;
        try {
            const Json message = parseMessage(body);
            if (!message.contains("method") && (message.contains("result") || message.contains("error")))
                return;
            if (const Json& given = memberAt(message, {"id"}); given.is_number() || given.is_string())
                id = given;
            const Json& method = memberAt(message, {"method"});
            if (!method.is_string() || (message.contains("id") && id.is_null()))
                throw Refusal(ErrorCode::InvalidRequest, "a message needs a method, and an id is a number or a text");
            wantsAnswer = !id.is_null();
            if (wantsAnswer)
                takeRequest(id, method, memberAt(message, {"params"}));
            else
                takeNotification(method, memberAt(message, {"params"}));
        } catch (const std::exception& error) {
            if (wantsAnswer)
                client_.refuse(id, currentRefusal());
            else
                client_.logError(std::string("a notification was ignored: ") + error.what());
        }
    }

    void takeRequest(const Json& id, const std::string& method, const Json& params) {
        if (phase_ == Phase::Starting && method == "initialize")
            return initialize(id, params);
        if (phase_ == Phase::Starting)
            throw Refusal(ErrorCode::ServerNotInitialized, "initialize must come first");
        if (phase_ == Phase::ShutDown || method == "initialize")
            throw Refusal(ErrorCode::InvalidRequest,
                          wasShutDown() ? "the server is shut down" : "the server has started");
        if (method == "shutdown")
            return shutDown(id);
        if (method == "shadery/settled")
            return diagnoser_.answerWhenSettled(id);
        const Feature* feature = findFeature(method);
        if (feature == nullptr && method != "textDocument/codeAction")
            throw Refusal(ErrorCode::MethodNotFound, "there is no method " + method);
        const bool needsDocument = !method.starts_with("workspace/");
        const Document* document = needsDocument ? documentIn(params) : nullptr;
        if (needsDocument && document == nullptr)
            client_.answer(id, nullptr);
        else if (feature == nullptr)
            client_.answer(id, diagnoser_.quickFixes(document->file, params.at("range").get<Range>()));
        else
            (feature->pace == Pace::Quick ? quick_ : slow_).add({id, feature, params, moment_, document});
    }

    void takeNotification(const std::string& method, const Json& params) {
        using Handler = void (Dispatcher::*)(const Json&);
        static const std::map<std::string, Handler> kHandlers = {
            {"initialized", &Dispatcher::startWatching},
            {"$/cancelRequest", &Dispatcher::cancel},
            {"textDocument/didOpen", &Dispatcher::open},
            {"textDocument/didChange", &Dispatcher::change},
            {"textDocument/didSave", &Dispatcher::save},
            {"textDocument/didClose", &Dispatcher::close},
            {"workspace/didChangeWatchedFiles", &Dispatcher::changeFiles},
            {"workspace/didChangeWorkspaceFolders", &Dispatcher::changeFolders},
            {"workspace/didChangeConfiguration", &Dispatcher::changeSettings},
        };
        hasExited_ = method == "exit";
        if (const auto handler = kHandlers.find(method); handler != kHandlers.end() && phase_ == Phase::Running)
            (this->*handler->second)(params);
    }

    void initialize(const Json& id, const Json& params) {
        client_.abilities = memberAt(params, {"capabilities"});
        for (const Json& folder : memberAt(params, {"workspaceFolders"}))
            if (const Json& uri = memberAt(folder, {"uri"}); uri.is_string())
                state_.addRoot(uri);
        if (const Json& uri = memberAt(params, {"rootUri"}); uri.is_string() && state_.documents().roots.empty())
            state_.addRoot(uri);
        const Json& options = memberAt(params, {"initializationOptions"});
        configure(options.contains("shadery") ? options.at("shadery") : options);
        Json capabilities = featureCapabilities();
        constexpr int kIncremental = 2;
        capabilities["textDocumentSync"] = {{"openClose", true}, {"change", kIncremental}, {"save", true}};
        capabilities["codeActionProvider"]["codeActionKinds"].push_back("quickfix");
        capabilities["workspace"]["workspaceFolders"] = {{"supported", true}, {"changeNotifications", true}};
        phase_ = Phase::Running;
        client_.answer(id,
                       {{"capabilities", capabilities}, {"serverInfo", {{"name", "shadery"}, {"version", version_}}}});
    }

    void shutDown(const Json& id) {
        phase_ = Phase::ShutDown;
        slow_.withdraw([](const Request& each) { return each.feature->pace == Pace::Background; },
                       {ErrorCode::RequestCancelled, "the server is shut down"});
        quick_.waitUntilAnswered();
        slow_.waitUntilAnswered();
        client_.answer(id, nullptr);
    }

    void startWatching(const Json& /*params*/) {
        if (isWatching_ ||
            memberAt(client_.abilities, {"workspace", "didChangeWatchedFiles", "dynamicRegistration"}) != true)
            return;
        isWatching_ = true;
        client_.ask("client/registerCapability", watcherRegistration());
    }

    void cancel(const Json& params) {
        const Json& id = params.at("id");
        for (RequestQueue* queue : {&quick_, &slow_})
            queue->withdraw([&](const Request& each) { return each.id == id; },
                            {ErrorCode::RequestCancelled, "the request was cancelled"});
    }

    void open(const Json& params) {
        const Document* earlier = documentIn(params);
        const FileId replaced = earlier == nullptr ? FileId() : earlier->file;
        const FileId file = state_.open(params.at("textDocument"));
        diagnoser_.noteOpenOrClose(advance(), file);
        if (replaced && replaced != file)
            closeFile(replaced);
        lookAgainUnlessWatched(file);
    }

    void change(const Json& params) {
        const Document* document = documentIn(params);
        if (document == nullptr)
            throw Refusal(ErrorCode::InvalidParams, "the document is not open");
        const FileId file = document->file;
        const std::vector<Shift> shifts =
            state_.change(file, versionIn(params.at("textDocument"), document->version), params.at("contentChanges"));
        diagnoser_.noteEdit(advance(), file, shifts);
        slow_.withdraw(
            [&](const Request& each) { return each.feature->pace == Pace::Background && each.document->file == file; },
            {ErrorCode::ContentModified, "the document has changed"});
    }

    void save(const Json& params) {
        if (const Document* document = documentIn(params))
            lookAgainUnlessWatched(document->file);
    }

    void close(const Json& params) {
        if (const Document* document = documentIn(params))
            closeFile(document->file);
    }

    void closeFile(FileId file) {
        state_.close(file);
        diagnoser_.noteOpenOrClose(advance(), file);
    }

    void changeFiles(const Json& params) {
        if (std::ranges::any_of(params.at("changes"),
                                [&](const Json& event) { return bearsOnChecks(event, state_.documents()); }))
            lookAgain();
    }

    void changeFolders(const Json& params) {
        for (const Json& folder : memberAt(params, {"event", "removed"}))
            state_.removeRoot(folder.at("uri"));
        for (const Json& folder : memberAt(params, {"event", "added"}))
            state_.addRoot(folder.at("uri"));
        lookAgain();
    }

    void changeSettings(const Json& params) {
        const Json& settings = memberAt(params, {"settings", "shadery"});
        if (settings.is_null())
            return;
        configure(settings);
        refreshViews();
    }

    void configure(const Json& settings) {
        for (const std::string& fault : state_.configure(settings))
            client_.warnUser(fault);
        diagnoser_.noteAnything(advance());
    }

    /// A client watches only its own folders.
    void lookAgainUnlessWatched(FileId file) {
        const auto holdsFile = [&](const RootFolder& root) { return isWithin(file.path(), root.path); };
        if (!isWatching_ || std::ranges::none_of(state_.documents().roots, holdsFile))
            lookAgain();
    }

    void lookAgain() {
        state_.lookAgain();
        diagnoser_.noteAnything(advance());
        refreshViews();
    }

    /// A client asks for these by itself only when their own document changes.
    void refreshViews() {
        for (const char* view : {"codeLens", "semanticTokens"})
            if (memberAt(client_.abilities, {"workspace", view, "refreshSupport"}) == true)
                client_.ask(std::string("workspace/") + view + "/refresh");
    }

    void adoptAliases(const std::set<FileId>& files) {
        const std::scoped_lock lock(mutex_);
        if (state_.adoptAliases(files))
            diagnoser_.noteAnything(advance());
    }

    const MomentPointer& advance() { return moment_ = state_.now(); }

    /// One of the latest moment's, or null.
    const Document* documentIn(const Json& params) const {
        return moment_->documents.named(params.at("textDocument").at("uri").get_ref<const std::string&>());
    }

    std::string version_;
    Client client_;
    FrameReader frames_;
    Phase phase_ = Phase::Starting;
    bool hasExited_ = false;
    bool isWatching_ = false;

    /// For these two, as a check may find aliases. It is taken before any lock of the threads below.
    std::mutex mutex_;
    EditorState state_;
    MomentPointer moment_;

    RequestQueue quick_, slow_;
    Diagnoser diagnoser_;
};

Server::Server(ServerSetup setup) : dispatcher_(std::make_unique<Dispatcher>(std::move(setup))) {}

Server::~Server() = default;

bool Server::receive(std::string_view bytes) {
    return dispatcher_->receive(bytes);
}

int Server::exitStatus() const {
    return dispatcher_->wasShutDown() ? 0 : 1;
}

} // namespace shadery::lsp
