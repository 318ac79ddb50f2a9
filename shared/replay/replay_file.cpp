#include "shared/replay/replay_file.h"

#include "shared/core/hash.h"
#include "shared/format/carried.h"
#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace gantry {
namespace {

constexpr FileFormat replayFormat{"gantry-replay", 1};

void readInputs(Shape& shape, const JsonNode& node, Replay& replay) {
    if (auto inputs = Inputs::parse(shape.text(node))) {
        replay.inputs = std::move(*inputs);
    } else {
        shape.refuse(node.offset, inputs.error().message, inputs.error().remedy);
    }
}

Outcome readOutcome(Shape& shape, const JsonNode& node) {
    const auto* name = std::ranges::find(outcomeNames, shape.text(node));
    if (name == outcomeNames.end()) {
        shape.refuse(node.offset, R"("outcome" must be "playing", "won" or "lost".)");
        return Outcome::Playing;
    }
    return static_cast<Outcome>(name - outcomeNames.begin());
}

std::uint64_t readHash(Shape& shape, const JsonNode& node) {
    constexpr int base = 16;
    const std::string text = shape.text(node, "A hash");
    std::uint64_t hash = 0;
    std::from_chars(text.data(), text.data() + text.size(), hash, base);
    if (formatHex(hash) != text) {
        shape.refuse(node.offset, "A hash must be 16 digits from 0 to 9 and a to f.");
    }
    return hash;
}

Fixed readCoordinate(Shape& shape, const JsonNode& node) {
    constexpr double limit = 32'768;
    return Fixed::fromDouble(shape.number(node, -limit, limit, "A position"));
}

/// Calls `visit(tick, cells)` for each row of a list whose rows are as `form` shows.
template <class Visit>
void eachRow(Shape& shape, const JsonNode& list, std::string_view form, Visit visit) {
    if (!shape.isList(list)) {
        return;
    }
    int latest = -1;
    for (const JsonNode& row : list.children) {
        if (!row.isList() || std::ssize(row.children) != std::ranges::count(form, ',') + 1) {
            shape.refuse(row.offset, fmt::format(R"(A row of "{}" must be {}.)", list.key, form));
            return;
        }
        const int tick = shape.whole(row.children[0], 0, Inputs::maxTicks, "A tick");
        if (tick <= latest) {
            shape.refuse(row.offset, fmt::format(R"(The ticks of "{}" must rise.)", list.key));
        }
        latest = tick;
        visit(tick, row.children);
    }
}

Record othersIn(JsonNode& carried) {
    Record others = carried.isObject() ? *carried.takeValue().as<Record>() : Record();
    for (const Member& known : toRecord(Carried())) {
        others.erase(known.name);
    }
    return others;
}

void readMember(Shape& shape, JsonNode& member, Replay& replay) {
    using Cells = std::vector<JsonNode>;
    if (member.key == "level") {
        replay.level = shape.text(member);
    } else if (member.key == "inputs") {
        readInputs(shape, member, replay);
    } else if (member.key == "carried") {
        replay.carried = readCarried(shape, member);
        replay.unknownCarried = othersIn(member);
    } else if (member.key == "outcome") {
        replay.outcome = readOutcome(shape, member);
    } else if (member.key == "fingerprint") {
        replay.fingerprint = readHash(shape, member);
    } else if (member.key == "hashes") {
        replay.hashes.clear();
        eachRow(shape, member, "[tick, hash]", [&](int tick, const Cells& cells) {
            replay.hashes.push_back({tick, readHash(shape, cells[1])});
        });
    } else if (member.key == "path") {
        replay.path.clear();
        eachRow(shape, member, "[tick, x, y]", [&](int tick, const Cells& cells) {
            replay.path.push_back(
                {tick, {readCoordinate(shape, cells[1]), readCoordinate(shape, cells[2])}});
        });
    } else {
        replay.unknown.set(member.key, member.takeValue());
    }
}

ValueList rowOf(const StateHash& state) {
    return {state.tick, formatHex(state.hash)};
}

ValueList rowOf(const Waypoint& point) {
    return {point.tick, shortestDecimal(point.position.x), shortestDecimal(point.position.y)};
}

template <class Row>
void writeRows(JsonWriter& writer, std::string_view key, const std::vector<Row>& rows) {
    if (rows.empty()) {
        return;
    }
    writer.openList(key);
    for (const Row& row : rows) {
        writer.item(rowOf(row));
    }
    writer.close();
}

} // namespace

Result<Replay> readReplay(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, replayFormat);
    if (!root->find("inputs")) {
        shape.refuse(root->offset, "The replay has no \"inputs\".",
                     R"(Add them as text, such as "30 right, 12 right jump".)");
    }
    Replay replay;
    for (JsonNode& member : root->children) {
        readMember(shape, member, replay);
    }
    return shape.result(std::move(replay));
}

std::string writeReplay(const Replay& replay) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, replayFormat);
    if (!replay.level.empty()) {
        writer.member("level", replay.level);
    }
    if (replay.fingerprint) {
        writer.member("fingerprint", formatHex(*replay.fingerprint));
    }
    writer.member("carried", toRecord(replay.carried, replay.unknownCarried));
    if (replay.outcome) {
        writer.member("outcome", std::string(outcomeName(*replay.outcome)));
    }
    writer.members(replay.unknown);
    writer.member("inputs", replay.inputs.toText());
    writeRows(writer, "hashes", replay.hashes);
    writeRows(writer, "path", replay.path);
    writer.close();
    return std::move(writer).finish();
}

Result<void> saveReplay(const Path& file, const Replay& replay) {
    const Result<void> made =
        file.has_parent_path() ? makeFolders(file.parent_path()) : Result<void>();
    return made.and_then([&] { return writeFileAtomically(file, writeReplay(replay)); });
}

} // namespace gantry
