#pragma once

#include "editor/model/open_level.h"

namespace gantry {

/// One gesture's changes, and one undo step. It saves each record when that is first touched, and
/// puts them all back unless it is committed. A workspace has one open at a time.
class Transaction {
public:
    Transaction(OpenLevel& level, std::string label);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// What is derived from the document is as of the latest publish().
    OpenLevel& level() const { return level_; }
    const Document& document() const { return document_; }

    /// Makes the record if there is none.
    EntityRecord& entity(const EntityId& id);
    void eraseEntity(const EntityId& id);
    Record& settings();
    std::vector<Layer>& layers();
    void setCell(const LayerId& layer, GridPoint cell, Cell value);
    void eraseCells(const LayerId& layer);

    /// Tells the views of the changes so far, in the middle of a gesture.
    void publish();
    /// Takes back the changes so far, so that a drag can draw its shape afresh.
    void restart();
    /// Ends it. If nothing ended up different, it leaves no undo step.
    void commit();

private:
    void touch(const EntityId& id);
    void touch(const ChunkPlace& where);

    OpenLevel& level_;
    Workspace& workspace_;
    Document& document_;
    std::string label_;
    Patch whole_;
    Patch unpublished_;
    bool open_ = true;
};

} // namespace gantry
