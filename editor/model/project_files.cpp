#include "editor/model/project_files.h"

#include "shared/core/text.h"
#include "shared/format/json_reader.h"
#include "shared/project/file_walk.h"
#include "shared/project/model_settings.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <fstream>
#include <set>

namespace gantry {
namespace {

namespace fs = std::filesystem;

bool belongsTo(const Project& project, const Asset& file) {
    const Path folder = Path(file.reference).parent_path();
    // Outside a project, each level's own folder is its root.
    if (project.standsAlone && file.kind == AssetKind::Level) {
        return folder.empty();
    }
    std::error_code error;
    for (Path above = folder; above.has_relative_path(); above = above.parent_path()) {
        if (fs::exists(project.root / above / projectFileName, error)) {
            return false;
        }
    }
    return true;
}

std::string decodeUri(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const std::string_view digits = uri.substr(at + 1, 2);
        unsigned char byte = 0;
        const bool isEscape =
            uri[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        name += isEscape ? static_cast<char>(byte) : uri[at];
        at += isEscape ? 2 : 0;
    }
    return name;
}

} // namespace

std::vector<Asset> filesOf(const Project& project) {
    using enum AssetKind;
    std::vector<std::string> references = filesBelow(project.root);
    // A listed level may have any ending, and lie in any folder.
    std::set<std::string> listed;
    for (const std::string& level : project.file.levels) {
        if (!level.starts_with(builtinPrefix) && project.paths().find(level, Level)) {
            listed.insert(plainReference(level));
        }
    }
    std::erase_if(references, [&](const std::string& file) { return listed.contains(file); });
    std::vector<Asset> files;
    for (const std::string& level : listed) {
        files.push_back({level, Level});
    }
    for (const AssetKind kind :
         {Level, Prefab, Component, Tileset, Theme, Sheet, Model, Image, Sound, Replay}) {
        for (const std::string& reference : references) {
            if (isAssetOfKind(reference, kind) && belongsTo(project, {reference, kind})) {
                files.push_back({reference, kind});
            }
        }
    }
    for (const std::string& script : scriptsAt(project.paths())) {
        files.push_back({script, Script});
    }
    return files;
}

std::vector<std::string> filesWithReferences(const Project& project) {
    std::vector<std::string> references;
    if (!project.standsAlone) {
        references.emplace_back(projectFileName);
    }
    for (const auto& [reference, kind] : filesOf(project)) {
        if (isDocument(kind) || describesArt(kind) || kind == AssetKind::Replay ||
            kind == AssetKind::Script) {
            references.push_back(reference);
        }
    }
    return references;
}

bool isDocument(AssetKind kind) {
    return kind == AssetKind::Level || kind == AssetKind::Prefab || kind == AssetKind::Component;
}

bool describesArt(AssetKind kind) {
    return kind == AssetKind::Tileset || kind == AssetKind::Sheet || kind == AssetKind::Theme;
}

std::string plainReference(std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    return Path(reference).lexically_normal().string();
}

std::string endingOf(const std::string& reference) {
    const Path file(reference);
    const std::string last = file.extension().string();
    return last == ".json" ? file.stem().extension().string() + last : last;
}

std::string fileStemFor(std::string_view name) {
    constexpr unsigned char firstBeyondAscii = 0x80;
    std::string stem;
    bool isAfterGap = false;
    for (const char letter : lowerCase(name)) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isKept = byte >= firstBeyondAscii || std::isalnum(byte) != 0;
        if (isKept) {
            stem += isAfterGap && !stem.empty() ? "-" : "";
            stem += letter;
        }
        isAfterGap = !isKept;
    }
    return stem.empty() ? "untitled" : stem;
}

std::string titleOnDisk(const Path& file) {
    std::array<char, 4096> buffer{};
    std::streamsize size = 0;
    if (std::error_code error; fs::is_regular_file(file, error)) {
        size = std::ifstream(file, std::ios::binary).read(buffer.data(), buffer.size()).gcount();
    }
    std::string head(buffer.data(), static_cast<std::size_t>(size));
    // A saved file has its settings before its long lists.
    const std::size_t lists = std::min(head.find("\n  \"layers\""), head.find("\n  \"entities\""));
    if (lists != std::string::npos) {
        head = head.substr(0, lists) + "}";
    }
    const auto root = readJson(SourceText({}, std::move(head)));
    const JsonNode* name = root ? root->find("name") : nullptr;
    const auto* title = name ? name->value.as<std::string>() : nullptr;
    return title && !title->empty() ? *title : file.stem().stem().string();
}

std::vector<std::string> partsOfModel(const Path& root, const std::string& reference) {
    std::vector<std::string> parts;
    if (lowerCase(endingOf(reference)) != ".gltf") {
        if (const auto settings = loadModelSettings(root / reference)) {
            for (const std::string& part : settings->parts) {
                parts.push_back(plainReference(Path(reference).parent_path() / part));
            }
        }
        return parts;
    }
    const auto collect = [&](std::string_view /*list*/, const JsonNode& item) {
        const JsonNode* node = item.find("uri");
        const auto* uri = node ? node->value.as<std::string>() : nullptr;
        if (uri && !uri->starts_with("data:")) {
            parts.push_back(plainReference(Path(reference).parent_path() / decodeUri(*uri)));
        }
        return true;
    };
    // A model that cannot be read is reported where it is used.
    std::ignore = SourceText::read(root / reference).and_then([&](const SourceText& source) {
        return readJson(source, collect);
    });
    return parts;
}

void removeEmptyFolders(const Path& file, const Path& root) {
    std::error_code error;
    for (Path folder = file.parent_path(); folder != root; folder = folder.parent_path()) {
        if (!fs::is_directory(fs::symlink_status(folder, error)) || !fs::remove(folder, error)) {
            return;
        }
    }
}

} // namespace gantry
