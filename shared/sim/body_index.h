#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

#include <array>
#include <bit>
#include <vector>

namespace gantry {

/// The colliders of a World, found by area and kept from tick to tick.
///
/// It is a stack of hashed grids, each with squares four times as wide as the last. A box is listed
/// once, under its bottom left corner, in a grid whose squares are at least its size. So neither a
/// huge box nor a crowd of tiny ones makes a search long.
class BodyIndex {
public:
    struct Body {
        Box box;
        Entity entity;
        /// For its user to note that nothing overlaps it.
        mutable bool isAlone = false;
    };

    void clear();
    /// Replaces whatever has the same entity index.
    void set(const Body& body);
    void erase(std::uint32_t index);
    const Body* find(std::uint32_t index) const {
        return index < items_.size() && items_[index].body.entity ? &items_[index].body : nullptr;
    }

    /// Calls `visit(const Body&)` once for each that touches `area`, in an order that depends on
    /// the index's history. Gives the number of boxes that it compared.
    template <class Visit>
    std::size_t query(const Box& area, Visit visit) const {
        std::size_t compared = 0;
        for (std::uint32_t left = gridsInUse_; left != 0; left &= left - 1) {
            const Grid& grid = grids_[std::countr_zero(left)];
            grid.eachList(area, [&](std::uint32_t index, const Span& rows) {
                for (; index != end; index = items_[index].next) {
                    ++compared;
                    // Rows share lists, so a box counts only when its own row is searched.
                    if (const Body& body = items_[index].body;
                        body.box.touches(area) && rows.includes(grid.squareOf(body.box.min.y))) {
                        visit(body);
                    }
                }
            });
        }
        return compared;
    }

private:
    static constexpr std::uint32_t end = ~std::uint32_t{0};
    static constexpr int gridCount = 14;
    /// Its squares are two cells across. Finer grids take only what would crowd it.
    static constexpr int usualGrid = 5;

    /// Two fit in a line of the cache.
    struct Item {
        [[no_unique_address]] Body body;
        std::uint8_t grid = 0;
        std::uint32_t next = end;
    };

    /// Places are raw Fixed values, widened so that sums cannot saturate.
    struct Span {
        std::int64_t low = 0;
        std::int64_t high = -1;

        bool includes(std::int64_t place) const { return place >= low && place <= high; }
    };

    struct Grid {
        /// What it knows of its boxes along one axis. It forgets only when it is emptied.
        struct Extent {
            Span squares;
            std::int64_t longest = 0;
        };

        std::int64_t squareOf(Fixed place) const { return std::int64_t{place.raw()} >> bits; }
        /// The squares in which a box may be listed that reaches from `low` to `high`.
        Span near(const Extent& extent, Fixed low, Fixed high) const {
            return {std::max((low.raw() - extent.longest) >> bits, extent.squares.low),
                    std::min(squareOf(high), extent.squares.high)};
        }
        /// Neighbours in a row get neighbouring lists, which is kind to the cache.
        std::size_t rowStart(std::int64_t row) const {
            return (static_cast<std::uint32_t>(row) * 2654435761U * (last + 1)) >> 32U;
        }
        std::uint32_t& headFor(const Box& box) {
            return heads[(rowStart(squareOf(box.min.y)) + squareOf(box.min.x)) & last];
        }

        /// Calls `visit(std::uint32_t first, Span rows)` with each list that may have a box in
        /// `area`.
        template <class Visit>
        void eachList(const Box& area, Visit visit) const {
            Span columns = near(x, area.min.x, area.max.x);
            const Span rows = near(y, area.min.y, area.max.y);
            if (columns.low > columns.high || rows.low > rows.high) {
                return;
            }
            // Over a wide area it is quicker to go through every list once.
            const bool isWide =
                (columns.high - columns.low + 1) * (rows.high - rows.low + 1) > last;
            columns = isWide ? Span{0, last} : columns;
            for (Span band{rows.low, isWide ? rows.high : rows.low}; band.low <= rows.high;
                 band.low = ++band.high) {
                const std::size_t start = rowStart(band.low);
                for (std::int64_t column = columns.low; column <= columns.high; ++column) {
                    visit(heads[(start + column) & last], band);
                }
            }
        }

        int bits = 0; ///< A square is two to this power across.
        std::size_t count = 0;
        Extent x;
        Extent y;
        std::vector<std::uint32_t> heads; ///< A power of two of them.
        std::int64_t last = -1;           ///< The index of the last of those.
    };

    static int bitsOf(int grid) { return Fixed::fractionBits + 1 + 2 * (grid - usualGrid); }
    static bool fits(const Box& box, int grid);
    int gridFor(const Box& box);
    bool isCrowded(int grid, const Box& box);
    void widen(Grid& grid);
    void link(std::uint32_t index);

    std::vector<Item> items_; ///< By entity index.
    std::array<Grid, gridCount> grids_;
    std::uint32_t gridsInUse_ = 0; ///< A bit for each that is not empty.
};

} // namespace gantry
