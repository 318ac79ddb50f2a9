#include "editor/ship/archive.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <memory>

namespace gantry {
namespace {

constexpr std::string_view signature = "A game shipped by Gantry";

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive openArchive(const Path& file, int flags) {
    return {zip_open(file.c_str(), flags, nullptr), zip_discard};
}

bool addFile(zip_t* archive, const Path& file, const Path& name, bool isProgram) {
    // libzip's own choice, 9, takes several times as long to save almost nothing.
    constexpr zip_uint32_t effort = 6;
    zip_source_t* source = zip_source_file(archive, file.c_str(), 0, 0);
    const zip_int64_t index =
        source ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    const zip_uint32_t mode = S_IFREG | (isProgram ? 0755U : 0644U);
    // Every file is dated 1 January 1980, so that the same game gives the same archive.
    constexpr zip_uint16_t firstDate = 1U << 5U | 1U;
    return zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, effort) == 0 &&
           zip_file_set_dostime(archive, index, 0, firstDate, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0;
}

/// libzip does all the work when the archive is closed.
bool finish(zip_t* archive, const std::function<bool(double)>& progress) {
    struct Watch {
        const std::function<bool(double)>& progress;
        bool isCancelled = false;
    } watch{progress};
    zip_register_progress_callback_with_state(
        archive, 0.01,
        [](zip_t*, double done, void* state) {
            Watch& watching = *static_cast<Watch*>(state);
            watching.isCancelled = watching.isCancelled || !watching.progress(done);
        },
        nullptr, &watch);
    zip_register_cancel_callback_with_state(
        archive,
        [](zip_t*, void* state) { return static_cast<Watch*>(state)->isCancelled ? 1 : 0; },
        nullptr, &watch);
    return zip_close(archive) == 0;
}

} // namespace

Result<void> checkArchiveIsOurs(const Path& archive) {
    if (std::error_code error; !exists(symlink_status(archive, error))) {
        return {};
    }
    const Archive old = openArchive(archive, ZIP_RDONLY);
    const char* comment = old ? zip_get_archive_comment(old.get(), nullptr, 0) : nullptr;
    if (!comment || comment != signature) {
        return fail({.message = "The archive would replace this, which Gantry did not make.",
                     .remedy = "Move it away, or ship to another folder.",
                     .file = archive.string()});
    }
    return {};
}

Result<void> writeArchive(const Path& archive, const Path& folder, const Cargo& cargo,
                          const std::function<bool(double)>& progress) {
    Archive zip = openArchive(archive, ZIP_CREATE | ZIP_EXCL);
    const auto add = [&](const Cargo::value_type& entry) {
        const auto& [name, file] = entry;
        return addFile(zip.get(), folder / name, folder.filename() / name, file.isProgram);
    };
    if (zip && zip_set_archive_comment(zip.get(), signature.data(), signature.size()) == 0 &&
        std::ranges::all_of(cargo, add) && finish(zip.get(), progress)) {
        // Closing has freed it.
        std::ignore = zip.release();
        return {};
    }
    return fail({.message = fmt::format("Cannot write the archive: {}.",
                                        zip ? zip_strerror(zip.get()) : "it cannot be created"),
                 .remedy = "Choose a writable folder with free space."});
}

} // namespace gantry
