#include "editor/bake/model_files.h"

#include "editor/bake/targa.h"
#include "shared/asset/baked_format.h"
#include "shared/asset/image_file.h"
#include "shared/core/text.h"

#include <QByteArray>

#include <assimp/MemoryIOWrapper.h>
#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

namespace fs = std::filesystem;

/// Without a URI's escapes or scheme, and with forward slashes.
Path plainName(std::string_view name) {
    QByteArray plain = QByteArray::fromPercentEncoding(QByteArrayView(name).toByteArray());
    plain = plain.trimmed().replace('\\', '/');
    const QByteArrayView scheme("file://");
    return plain.sliced(plain.startsWith(scheme) ? scheme.size() : 0).toStdString();
}

/// Exporters disagree on whether to escape names, so the name as written is tried first.
Path asWritten(const Path& folder, std::string_view name) {
    std::error_code error;
    const Path literal = folder / name;
    return (fs::exists(literal, error) ? literal : folder / plainName(name)).lexically_normal();
}

/// In order, so that a search finds the same file every time.
std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

/// `relative` below `folder`, in any letter case. Empty if there is no such thing.
Path inAnyCase(Path folder, const Path& relative) {
    for (const Path& step : relative) {
        if (std::error_code error; fs::exists(folder / step, error)) {
            folder /= step;
            continue;
        }
        const std::vector<Path> entries = entriesOf(folder);
        const auto found = std::ranges::find(entries, lowerCase(step.native()), [](const Path& it) {
            return lowerCase(it.filename().native());
        });
        if (found == entries.end()) {
            return {};
        }
        folder = *found;
    }
    return folder;
}

/// `a/b/c.png`, `b/c.png` and `c.png`, for `D:/a/b/c.png` or `../a/b/c.png`.
std::vector<Path> tailsOf(const Path& name) {
    std::vector<Path> tails;
    for (Path rest = name.lexically_normal(); rest.has_filename() && rest.filename() != "..";
         rest = rest.parent_path()) {
        tails.insert(tails.begin(), tails.empty() ? rest.filename() : rest.filename() / tails[0]);
    }
    return tails;
}

bool isForTextures(const Path& folder) {
    const std::string name = lowerCase(folder.filename().native());
    return name.starts_with("tex") || name.ends_with("textures") || name.ends_with(".fbm") ||
           name == "images" || name == "maps" || name == "materials";
}

} // namespace

ModelFiles::ModelFiles(Path model, Path root) : model_(std::move(model)), root_(std::move(root)) {}

std::vector<Path> ModelFiles::likelyFolders() const {
    const Path home = model_.parent_path();
    std::vector<Path> folders{home};
    for (const auto& [file, bytes] : contents_) {
        if (std::ranges::count(folders, file.parent_path()) == 0) {
            folders.push_back(file.parent_path());
        }
    }
    for (const Path& above : {home, home.parent_path()}) {
        if (isInside(above, root_)) {
            std::ranges::copy_if(entriesOf(above), std::back_inserter(folders), isForTextures);
        }
    }
    return folders;
}

std::optional<Path> ModelFiles::find(std::string_view name) const {
    const auto isUsable = [&](const Path& file) {
        std::error_code error;
        return fs::is_regular_file(file, error) && isInside(file, root_);
    };
    if (Path file = asWritten(model_.parent_path(), name); isUsable(file)) {
        return file;
    }
    const std::vector<Path> folders = likelyFolders();
    for (const Path& tail : tailsOf(plainName(name))) {
        for (const Path& folder : folders) {
            if (Path file = inAnyCase(folder, tail); isUsable(file)) {
                return file;
            }
        }
    }
    return std::nullopt;
}

Result<std::string_view> ModelFiles::read(std::string_view name) {
    const Path file = find(name).value_or(asWritten(model_.parent_path(), name));
    if (const auto known = contents_.find(file); known != contents_.end()) {
        return known->second;
    }
    std::error_code error;
    const std::string shown = file.lexically_relative(model_.parent_path()).string();
    if (!isInside(file, root_) && fs::exists(file, error)) {
        return fail(
            {.message = fmt::format("The model needs \"{}\", which is outside the project.", shown),
             .remedy = "Import the model, which brings its files with it."});
    }
    auto bytes = readFile(file);
    if (!bytes && file == model_) {
        return fail(bytes.error());
    }
    if (!bytes) {
        return fail({.message = fmt::format("The model needs \"{}\", which is missing or cannot "
                                            "be read.",
                                            file.filename().string()),
                     .remedy = "Put that file beside it, or export the model as one .glb file."});
    }
    return contents_.emplace(file, std::move(*bytes)).first->second;
}

Result<QImage> ModelFiles::readImage(std::string_view name) {
    const auto decode = [&](std::string_view file) {
        return read(file).and_then([&](std::string_view bytes) {
            const Path shown = plainName(file).filename();
            return lowerCase(shown.extension().native()) == ".tga"
                       ? decodeTarga(bytes, shown.native())
                       : decodeImage(bytes, shown.native());
        });
    };
    Result<QImage> image = decode(name);
    // Artists work on a PSD or a TIFF, and hand out a PNG of the same name.
    for (const char* ending : {".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp"}) {
        const Path other = plainName(name).replace_extension(ending);
        if (!image && find(other.native())) {
            image = decode(other.native());
        }
    }
    return image;
}

std::vector<BakedSource> ModelFiles::sources() const {
    std::vector<BakedSource> sources;
    for (const auto& [file, bytes] : contents_) {
        if (file != model_) {
            sources.push_back({file.lexically_relative(model_.parent_path()), contentHash(bytes)});
        }
    }
    return sources;
}

bool ConfinedFileSystem::Exists(const char* name) const {
    return files_->find(name).has_value();
}

Assimp::IOStream* ConfinedFileSystem::Open(const char* name, const char* /*mode*/) {
    const auto bytes = files_->read(name);
    if (!bytes) {
        refusal_ = refusal_.value_or(bytes.error());
        return nullptr;
    }
    // Assimp owns the stream until it hands it to Close.
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                      bytes->size());
}

void ConfinedFileSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace gantry
