#pragma once

#include "editor/merge/address.h"

// What a merge could not decide. It is kept among a document's settings, so it is saved, undone and
// merged again with the rest.

namespace gantry {

enum class MergeSide : std::uint8_t { Ours, Theirs };

constexpr MergeSide opposite(MergeSide side) {
    return side == MergeSide::Ours ? MergeSide::Theirs : MergeSide::Ours;
}

/// Something as it was, and as each side has it.
template <class T>
struct Versions {
    T base;
    T ours;
    T theirs;

    T& on(MergeSide side) { return side == MergeSide::Ours ? ours : theirs; }
    const T& on(MergeSide side) const { return side == MergeSide::Ours ? ours : theirs; }
    template <class Make>
    auto map(Make make) const {
        return Versions<decltype(make(base))>{make(base), make(ours), make(theirs)};
    }
    /// The version to keep, or null if each side changed it in its own way.
    const T* agreed() const {
        if (ours == theirs || theirs == base) {
            return &ours;
        }
        return ours == base ? &theirs : nullptr;
    }

    bool operator==(const Versions&) const = default;
};

struct Difference {
    Address at;
    Versions<Slot> values;

    bool isOfEntity() const { return at.size() > 1 && at[0] == inEntities; }
    bool operator==(const Difference&) const = default;
};

enum class ConflictKind : std::uint8_t {
    Changed,  ///< Both changed one value.
    Painted,  ///< Both painted these cells.
    Moved,    ///< Both placed an entity, and not under the same parent.
    Loop,     ///< Together they put entities inside each other.
    Deleted,  ///< One deleted an entity or a layer that the other changed or uses.
    Unpacked, ///< One unpacked an instance whose parts the other changed or uses.
    Replaced, ///< Each made something else of the whole file.
    Unknown,  ///< Its record cannot be read, so all that can be done is to drop it.
};

struct Conflict {
    ConflictKind kind = ConflictKind::Changed;
    /// What it is about, then whatever must be chosen with that. Never empty.
    std::vector<Difference> parts;
    /// For an entity that was deleted: what the other side changed, put in it or linked to it.
    std::vector<EntityId> users;

    const Difference& subject() const { return parts.front(); }
    bool operator==(const Conflict&) const = default;
};

using Conflicts = std::vector<Conflict>;

bool hasConflicts(const Document& document);
Conflicts conflictsOf(const Document& document);
void setConflicts(Document& document, const Conflicts& conflicts);

/// What each version has at `keys` of the entity `id`.
Difference differenceOf(const Versions<Document>& documents, const EntityId& id,
                        const Address& keys = {});

} // namespace gantry
