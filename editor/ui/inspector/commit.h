#pragma once

#include "editor/ui/state/editor.h"

namespace gantry {

/// From a field's old value to its new one. Editing one part of a vector or a list this way keeps
/// the other parts of each selected entity as they were.
using ValueEdit = std::function<Value(const Value&)>;

inline ValueEdit becomes(Value value) {
    return [value = std::move(value)](const Value&) { return value; };
}

/// Where the edits of one field go.
class Commit {
public:
    using Write = std::function<void(Transaction&, const ValueEdit&)>;

    Commit() = default;

    /// To a function, which hears of a scrub only when that ends.
    template <class Receive>
        requires(!std::same_as<Receive, Commit> && std::invocable<Receive, const ValueEdit&>)
    Commit(Receive receive) : receive_(std::move(receive)) {}

    /// Into an undo step of the shown level, which follows a scrub as it goes.
    Commit(Editor& editor, const std::string& label, const Write& write)
        : receive_([&editor, label, write](const ValueEdit& change) {
              editor.edit(label, [&](Transaction& edit) { write(edit, change); });
          }),
          write_(write), label_(label) {}

    void operator()(const ValueEdit& change) const { receive_(change); }

    /// For the part of the value that `find` points to. Where it gives null, nothing changes.
    Commit ofPart(const std::function<Value*(Value&)>& find) const {
        const auto widen = [find](const ValueEdit& change) -> ValueEdit {
            return [find, change](Value whole) {
                if (Value* part = find(whole)) {
                    *part = change(*part);
                }
                return whole;
            };
        };
        Commit part = *this;
        part.receive_ = [widen, whole = receive_](const ValueEdit& change) {
            whole(widen(change));
        };
        if (write_) {
            part.write_ = [widen, whole = write_](Transaction& edit, const ValueEdit& change) {
                whole(edit, widen(change));
            };
        }
        return part;
    }

    /// Empty for one that was made from a function.
    const Write& write() const { return write_; }
    const std::string& label() const { return label_; }

private:
    std::function<void(const ValueEdit&)> receive_;
    Write write_;
    std::string label_;
};

} // namespace gantry
