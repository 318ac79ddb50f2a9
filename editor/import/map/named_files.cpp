#include "editor/import/map/named_files.h"

#include "editor/import/linked_file.h"
#include "editor/import/sprite/sprite_source.h"
#include "shared/audio/sound_file.h"
#include "shared/audio/whole_sound.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

namespace gantry {

Value NamedFiles::settled(Value value) {
    if (const auto named = asNamedFile(value)) {
        return settle(*named);
    }
    if (auto* items = value.as<ValueList>()) {
        for (Value& item : *items) {
            item = settled(std::move(item));
        }
    } else if (auto* members = value.as<Record>()) {
        for (const Member& member : *members) {
            *members->find(member.name) = settled(member.value);
        }
    }
    return value;
}

std::string NamedFiles::settle(const NamedFile& named) {
    const auto [entry, isNew] = known_.try_emplace({named.folder, named.written}, named.written);
    if (!isNew) {
        return entry->second;
    }
    const Path file = findLinkedFile(named.folder, named.written);
    const auto brought = bring(file);
    if (!brought) {
        import_.warn(request_.source,
                     fmt::format(R"(A property names "{}", which is not copied, because {})",
                                 named.written, brought.error().message),
                     brought.error().remedy);
        return named.written;
    }
    if (!isInProject(file, request_.project.root)) {
        import_.warn(request_.source,
                     fmt::format(R"(A property names "{}", which is copied to "{}".)",
                                 named.written, *brought),
                     "It is not part of the game until a component uses it.");
    }
    return entry->second = *brought;
}

Result<std::string> NamedFiles::bring(const Path& file) {
    constexpr const char* byItself = "If the game needs it, import it by itself.";
    std::error_code error;
    if (!is_regular_file(file, error)) {
        return fail({.message = "no such file is here."});
    }
    if (isInProject(file, request_.project.root)) {
        return request_.project.referenceTo(file);
    }
    if (!cameWith(request_.source, file)) {
        return fail({"it lies outside the map's folder, or is hidden.", byItself});
    }
    Result<const char*> folder;
    if (isAssetOfKind(file, AssetKind::Image)) {
        folder = readSpriteSource(file).map([](const SpriteSource&) { return "images"; });
    } else if (isAssetOfKind(file, AssetKind::Sound)) {
        const auto reach = [&](double) { return request_.reach("Listening to a sound", 0.5); };
        folder = measureSound(file, reach).map([](double seconds) {
            return seconds > maxEffectSeconds ? "music" : "sounds";
        });
    } else {
        return fail({"it is neither a picture nor a sound.", byItself});
    }
    if (!folder) {
        return fail({"it cannot be read. " + folder.error().message, folder.error().remedy});
    }
    return files_.copyWhole(file, *folder);
}

} // namespace gantry
