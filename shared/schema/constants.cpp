#include "shared/schema/constants.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace gantry {

struct Constants::Table {
    std::vector<std::shared_ptr<const std::string>> items;
    std::unordered_map<std::string_view, Text> handles;
};

Constants::Constants() : table_(std::make_shared<Table>()) {
    add({});
}

Text Constants::add(std::string_view text) {
    if (const auto known = table_->handles.find(text); known != table_->handles.end()) {
        return known->second;
    }
    if (table_.use_count() > 1) {
        table_ = std::make_shared<Table>(*table_);
    }
    const Text handle{static_cast<std::uint32_t>(table_->items.size())};
    table_->items.push_back(std::make_shared<const std::string>(text));
    table_->handles.emplace(*table_->items.back(), handle);
    return handle;
}

std::size_t Constants::size() const {
    return table_->items.size();
}

std::string_view Constants::operator[](Text handle) const {
    return *table_->items.at(handle.index);
}

} // namespace gantry
