#include "tests/compatibility/schema_walk.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

const Record& recordIn(const Record& keywords, std::string_view name) {
    static const Record none;
    const Record* found = keywords.findRecord(name);
    return found ? *found : none;
}

const ValueList* listIn(const Record& keywords, std::string_view name) {
    const Value* found = keywords.find(name);
    return found ? found->as<ValueList>() : nullptr;
}

void addPlaces(const std::string& label, const Record& keywords, Record& places) {
    places.set(label, keywords);
    for (const auto& [name, key] : recordIn(keywords, "properties")) {
        addPlaces(fmt::format("{}.{}", label, name), *key.as<Record>(), places);
    }
    if (const Record* others = keywords.findRecord("additionalProperties")) {
        addPlaces(label + ".*", *others, places);
    }
    if (const Record* item = keywords.findRecord("items")) {
        addPlaces(label + "[]", *item, places);
    }
    if (const ValueList* row = listIn(keywords, "items")) {
        for (std::size_t place = 0; place < row->size(); ++place) {
            addPlaces(fmt::format("{}[{}]", label, place), *(*row)[place].as<Record>(), places);
        }
    }
    if (const ValueList* alternatives = listIn(keywords, "anyOf")) {
        addPlaces(label + "'s names", *alternatives->front().as<Record>(), places);
    }
}

class Walk {
public:
    explicit Walk(const Schema& schema) : definitions_(recordIn(schema.keywords, "definitions")) {}

    void visit(const std::string& label, const Record* keywords, Value& value) {
        spots.push_back({label, keywords, &value});
        if (!keywords) {
            return;
        }
        if (const std::string_view target = keywords->text("$ref"); !target.empty()) {
            const std::string name(target.substr(target.rfind('/') + 1));
            visit(name, definitions_.findRecord(name), value);
        } else if (auto* members = value.as<Record>()) {
            visitMembers(label, *keywords, *members);
        } else if (auto* items = value.as<ValueList>()) {
            visitItems(label, *keywords, *items);
        }
    }

    std::vector<Spot> spots;

private:
    void visitMembers(const std::string& label, const Record& keywords, Record& members) {
        const Record& known = recordIn(keywords, "properties");
        const Record* others = keywords.findRecord("additionalProperties");
        for (const Member& member : members) {
            const Record* key = known.findRecord(member.name);
            if (key || others || !known.empty()) {
                visit(fmt::format("{}.{}", label, others && !key ? "*" : member.name),
                      key ? key : others, *members.find(member.name));
            }
        }
    }

    void visitItems(const std::string& label, const Record& keywords, ValueList& items) {
        const ValueList* row = listIn(keywords, "items");
        for (std::size_t place = 0; place < items.size(); ++place) {
            visit(row ? fmt::format("{}[{}]", label, place) : label + "[]",
                  row ? row->at(place).as<Record>() : keywords.findRecord("items"), items[place]);
        }
    }

    const Record& definitions_;
};

} // namespace

Record placesOf(const FileKind& kind, const Schema& schema) {
    Record places;
    addPlaces(std::string(kind.name), schema.keywords, places);
    for (const auto& [name, keywords] : recordIn(schema.keywords, "definitions")) {
        addPlaces(name, *keywords.as<Record>(), places);
    }
    return places;
}

std::vector<Spot> spotsIn(Value& content, const FileKind& kind, const Schema& schema) {
    Walk walk(schema);
    walk.visit(std::string(kind.name), &schema.keywords, content);
    return std::move(walk.spots);
}

} // namespace gantry::test
