// What the editor has told the server: its texts, folders and settings.
#pragma once

#include "apps/lsp/documents.h"
#include "ide/context.h"
#include "workspace/workspace.h"

namespace shadery::lsp {

/// That state between two messages. It never changes, so any thread may work on it.
struct Moment {
    workspace::SnapshotPointer snapshot;
    Documents documents;
    ide::Choice choice;
    /// How often all that was read from the disk has been forgotten.
    std::size_t freshStarts = 0;
};

using MomentPointer = std::shared_ptr<const Moment>;

/// For one thread at a time. What throws, for a message of the wrong form, has changed nothing.
class EditorState {
public:
    /// `defaults` hold where the editor's settings say nothing.
    EditorState(Host host, compiler::Options defaults, PathStyle style);

    const Documents& documents() const { return documents_; }
    MomentPointer now();

    void addRoot(const std::string& uri);
    void removeRoot(const std::string& uri);
    /// Gives what is wrong with the settings, in sentences. The others are taken.
    std::vector<std::string> configure(const Json& settings);

    /// From a TextDocumentItem.
    FileId open(const Json& item);
    /// `changes` are TextDocumentContentChangeEvents. Gives the shift of each.
    std::vector<Shift> change(FileId file, std::int64_t version, const Json& changes);
    void close(FileId file);

    /// Those among these files that are open under another path get the open text. False if none is new.
    bool adoptAliases(const std::set<FileId>& files);

    /// Forgets all that was read from the disk.
    void lookAgain();

private:
    Path madeUpPath(const std::string& uri, const Json& language, std::string_view text) const;
    void layOver(const Document& document);

    Host host_;
    compiler::Options defaults_;
    compiler::Options options_;
    ide::Choice choice_;
    Documents documents_;
    workspace::Workspace workspace_;
    std::size_t freshStarts_ = 0;
};

/// Gives a reader for each moment in turn, which knows what the one before it had found out. For one thread.
class ReaderSeries {
public:
    /// `worksApart` is for work that may load many shaders, which each later snapshot would have to take over.
    explicit ReaderSeries(bool worksApart = false) : worksApart_(worksApart) {}

    ide::Reader& at(const MomentPointer& moment);

private:
    bool worksApart_;
    MomentPointer moment_;
    std::unique_ptr<ide::Reader> reader_;
};

} // namespace shadery::lsp
