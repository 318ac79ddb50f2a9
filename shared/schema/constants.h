#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace gantry {

/// Text in a component: a handle into its World's Constants. The default is empty.
struct Text {
    std::uint32_t index = 0;

    bool operator==(const Text&) const = default;
};

/// A list in a component: a handle into its World's Constants. The default is empty.
template <class Item>
struct ListOf {
    Text bytes;
};

/// The text and lists that components refer to, which keeps components plain bytes.
///
/// Copies share one table until one of them adds to it, so a snapshot costs a pointer. What was
/// added never changes or moves.
class Constants {
public:
    Constants();

    /// Equal text gives equal handles.
    Text add(std::string_view text);
    std::string_view operator[](Text handle) const;
    std::size_t size() const;

    template <class Item>
    std::span<const Item> operator[](ListOf<Item> list) const {
        const std::string_view bytes = (*this)[list.bytes];
        return {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
    }

private:
    struct Table;
    std::shared_ptr<Table> table_;
};

} // namespace gantry
