#pragma once

#include "editor/model/open_level.h"

#include <memory>
#include <span>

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
    void setTiles(const LayerId& layer, GridPoint cell, std::span<const Tile> stack);
    /// Of terrain and of art.
    void eraseCells(const LayerId& layer);
    void replaceAll(const Document& other);

    /// The part of this same step that changes another document. It ends when this one does.
    Transaction& in(OpenLevel& other);
    void setEffect(SideEffect effect) { effect_ = std::move(effect); }

    /// Tells the views of the changes so far, in the middle of a gesture.
    void publish();
    /// Takes back the changes so far, so that a drag can draw its shape afresh.
    void restart();
    /// Ends it. If nothing ended up different, it leaves no undo step. False if it was refused and
    /// taken back, which Workspace::onRefusal has then reported.
    bool commit();

private:
    Transaction(OpenLevel& level, Transaction& owner);
    /// This one, and those that it has for other documents.
    std::vector<Transaction*> parts();
    void takeBack();
    /// All that this part has changed, for the history.
    Patch takeWhole();
    void abandon();
    void tell();
    void touchArt(const ChunkPlace& where);
    void touch(const EntityId& id);
    void touch(const ChunkPlace& where);

    OpenLevel& level_;
    Workspace& workspace_;
    Document& document_;
    std::string label_;
    Patch whole_;
    Patch unpublished_;
    SideEffect effect_;
    Transaction* owner_ = nullptr; ///< Set for the part of another one.
    std::vector<std::unique_ptr<Transaction>> others_;
    bool open_ = true;
};

} // namespace gantry
