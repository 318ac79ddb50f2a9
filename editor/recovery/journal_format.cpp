#include "editor/recovery/journal_format.h"

#include "shared/core/hash.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t numberBytes = 8;

/// Least significant byte first.
void putNumber(std::string& out, std::uint64_t number) {
    for (std::size_t byte = 0; byte < numberBytes; ++byte) {
        out += static_cast<char>(number >> (8 * byte));
    }
}

void putText(std::string& out, std::string_view text) {
    putNumber(out, text.size());
    out += text;
}

std::uint64_t checksumOf(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return hasher.result();
}

/// Past the end it gives zeros and empty texts, and is no longer whole.
class FieldReader {
public:
    explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

    bool isWhole() const { return isWhole_; }

    std::uint64_t number() {
        std::uint64_t number = 0;
        int shift = 0;
        for (const unsigned char byte : take(numberBytes)) {
            number |= std::uint64_t{byte} << shift;
            shift += 8;
        }
        return number;
    }
    std::string_view text() { return take(number()); }
    SharedText sharedText() {
        const std::string_view bytes = text();
        return bytes.empty() ? nullptr : std::make_shared<const std::string>(bytes);
    }

private:
    std::string_view take(std::uint64_t size) {
        isWhole_ = isWhole_ && size <= rest_.size();
        const std::string_view taken = rest_.substr(0, isWhole_ ? size : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    bool isWhole_ = true;
};

void putFile(std::string& out, const JournalledFile& file) {
    const FileState& state = file.state;
    putNumber(out, static_cast<std::uint64_t>(state.kind));
    putText(out, state.path.native());
    putText(out, state.title);
    putNumber(out, state.hashOnDisk);
    putNumber(out, state.isModified ? 1 : 0);
    for (const SharedText& text : {state.text, state.ancestor}) {
        putText(out, text ? *text : std::string_view());
    }
    putNumber(out, file.changes.size());
    for (const std::string& changes : file.changes) {
        putText(out, changes);
    }
}

JournalledFile takeFile(FieldReader& fields) {
    constexpr auto lastKind = static_cast<std::uint64_t>(DocumentKind::Project);
    JournalledFile file{{.kind = static_cast<DocumentKind>(std::min(fields.number(), lastKind)),
                         .path = fields.text(),
                         .title = std::string(fields.text()),
                         .hashOnDisk = fields.number(),
                         .isModified = fields.number() != 0,
                         .text = fields.sharedText(),
                         .ancestor = fields.sharedText()}};
    for (std::uint64_t left = fields.number(); left > 0 && fields.isWhole(); --left) {
        file.changes.emplace_back(fields.text());
    }
    return file;
}

std::optional<JournalContent> takeRecord(FieldReader& journal) {
    const std::uint64_t checksum = journal.number();
    const std::string_view payload = journal.text();
    if (!journal.isWhole() || checksumOf(payload) != checksum) {
        return std::nullopt;
    }
    FieldReader fields(payload);
    JournalContent record{.home = {fields.text(), std::string(fields.text())},
                          .time = std::chrono::sys_seconds(std::chrono::seconds(fields.number()))};
    for (std::uint64_t left = fields.number(); left > 0 && fields.isWhole(); --left) {
        const DocumentId id = fields.number();
        record.files[id] = takeFile(fields);
    }
    return fields.isWhole() ? std::optional(std::move(record)) : std::nullopt;
}

void addRecord(JournalContent& sum, JournalContent record) {
    sum.home = std::move(record.home);
    sum.time = record.time;
    for (auto& [id, file] : record.files) {
        const auto known = sum.files.find(id);
        if (!file.state.isModified) {
            sum.files.erase(id);
        } else if (file.state.text) {
            sum.files[id] = std::move(file);
        } else if (known != sum.files.end()) {
            auto& [state, changes] = known->second;
            file.state.text = state.text;
            file.state.ancestor = state.ancestor;
            state = std::move(file.state);
            std::ranges::move(file.changes, std::back_inserter(changes));
        }
    }
}

} // namespace

std::string writeJournalRecord(const JournalContent& record) {
    std::string payload;
    putText(payload, record.home.file.native());
    putText(payload, record.home.name);
    putNumber(payload, record.time.time_since_epoch().count());
    putNumber(payload, record.files.size());
    for (const auto& [id, file] : record.files) {
        putNumber(payload, id);
        putFile(payload, file);
    }
    std::string framed;
    putNumber(framed, checksumOf(payload));
    putText(framed, payload);
    return framed;
}

Result<JournalContent> readJournal(std::string_view bytes) {
    const Problem damaged{.message = "The journal of these edits is damaged."};
    if (!bytes.starts_with(journalHeader)) {
        const std::string_view name = journalHeader.substr(0, journalHeader.find(' ') + 1);
        return fail(bytes.size() > journalHeader.size() && bytes.starts_with(name)
                        ? Problem{.message = "These edits were made with a newer Gantry.",
                                  .remedy = "Recover them with that one."}
                        : damaged);
    }
    FieldReader journal(bytes.substr(journalHeader.size()));
    std::optional<JournalContent> record = takeRecord(journal);
    if (!record) {
        return fail(damaged);
    }
    JournalContent sum;
    for (; record; record = takeRecord(journal)) {
        addRecord(sum, std::move(*record));
    }
    return sum;
}

} // namespace gantry
