#include "shared/replay/replay_file.h"

#include "shared/core/hash.h"
#include "shared/format/carried.h"
#include "shared/format/key_reader.h"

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

void readMember(KeyReader& keys, JsonNode& member, Replay& replay) {
    using Cells = std::vector<JsonNode>;
    if (member.key == "level") {
        replay.level = keys.text(member);
    } else if (member.key == "inputs") {
        readInputs(keys, member, replay);
    } else if (member.key == "carried") {
        replay.carried = readCarried(keys, member);
        replay.unknownCarried = othersIn(member);
    } else if (member.key == "outcome") {
        replay.outcome = static_cast<Outcome>(keys.choice(member, outcomeNames));
    } else if (member.key == "fingerprint") {
        replay.fingerprint = readHash(keys, member);
    } else if (member.key == "hashes") {
        eachRow(keys, member, "[tick, hash]", [&](int tick, const Cells& cells) {
            replay.hashes.push_back({tick, readHash(keys, cells[1])});
        });
    } else if (member.key == "path") {
        eachRow(keys, member, "[tick, x, y]", [&](int tick, const Cells& cells) {
            replay.path.push_back(
                {tick, {readCoordinate(keys, cells[1]), readCoordinate(keys, cells[2])}});
        });
    } else {
        keys.keep(member, replay.unknown, "A replay",
                  {"level", "inputs", "carried", "outcome", "fingerprint", "hashes", "path"});
    }
}

Replay readReplayKeys(KeyReader& keys, JsonNode& root) {
    if (!root.find("inputs")) {
        keys.refuseMissing(root, "inputs", "The replay has no \"inputs\".",
                           R"(Add them as text, such as "30 right, 12 right jump".)");
    }
    Replay replay;
    for (JsonNode& member : root.children) {
        readMember(keys, member, replay);
    }
    return replay;
}

ValueList rowOf(const StateHash& state) {
    return {state.tick, formatHex(state.hash)};
}

ValueList rowOf(const Waypoint& point) {
    return {point.tick, shortestDecimal(point.position.x), shortestDecimal(point.position.y)};
}

template <class Row>
void writeRows(JsonWriter& writer, std::string_view key, const std::vector<Row>& rows) {
    if (!rows.empty()) {
        writeList(writer, key, rows, [](const Row& row) { return rowOf(row); });
    }
}

void writeReplayKeys(const Replay& replay, JsonWriter& writer) {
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
}

} // namespace

Result<Replay> readReplayFile(const SourceText& source, Problems& warnings) {
    return readKeys(source, replayFormat, warnings, readReplayKeys);
}

Result<Replay> readReplay(const SourceText& source) {
    Problems ignored;
    return readReplayFile(source, ignored);
}

std::string writeReplay(const Replay& replay) {
    return writeFileOf(replayFormat, [&](JsonWriter& writer) { writeReplayKeys(replay, writer); });
}

Result<void> saveReplay(const Path& file, const Replay& replay) {
    const Result<void> made =
        file.has_parent_path() ? makeFolders(file.parent_path()) : Result<void>();
    return made.and_then([&] { return writeFileAtomically(file, writeReplay(replay)); });
}

} // namespace gantry
