#include "shared/audio/whole_sound.h"

#include "shared/audio/sound_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// Silence packs so well that a small file can last for days.
constexpr int maxMinutes = 60;
/// An MP3 decoder drops the padding at each end.
constexpr std::int64_t slackFrames = 4096;

std::size_t byteAt(std::string_view bytes, std::size_t place) {
    return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
}

/// libsndfile takes the length of a WAV file from its size, whatever the header says.
bool isCutWav(std::string_view bytes) {
    // What a program writes that cannot go back to fill the size in.
    constexpr std::size_t unknownSize = 0x7fff0000;
    constexpr std::size_t slackBytes = 16;
    std::size_t size = 0;
    for (std::size_t place = 7; place >= 4; --place) {
        size = size * 256 + byteAt(bytes, place);
    }
    return size < unknownSize && size > bytes.size() + slackBytes;
}

/// Each page has a table of the lengths of its parts.
bool isCutOgg(std::string_view bytes) {
    constexpr std::size_t tablePlace = 27;
    std::size_t page = 0;
    while (page < bytes.size() && bytes.substr(page).starts_with("OggS")) {
        const std::size_t table = page + tablePlace;
        page = table + byteAt(bytes, table - 1);
        for (std::size_t part = 0; part < byteAt(bytes, table - 1); ++part) {
            page += byteAt(bytes, table + part);
        }
    }
    return page > bytes.size();
}

bool isCut(std::string_view bytes, std::int64_t missingFrames) {
    if (bytes.starts_with("RIFF")) {
        return isCutWav(bytes);
    }
    if (bytes.starts_with("OggS")) {
        return isCutOgg(bytes);
    }
    if (bytes.starts_with("fLaC")) {
        return missingFrames > 0;
    }
    // Without such a header, the length of an MP3 file is only an estimate.
    constexpr std::size_t headerReach = 4096;
    const std::string_view start = bytes.substr(0, headerReach);
    const bool statesLength = start.find("Xing") != std::string_view::npos ||
                              start.find("Info") != std::string_view::npos;
    return statesLength && missingFrames > slackFrames;
}

} // namespace

Result<double> measureSound(const Path& file, const std::function<Result<void>(double)>& reach) {
    const std::string name = file.filename().string();
    const auto refuse = [&](std::string_view fault, const char* remedy) {
        return fail(
            {.message = fmt::format("The sound \"{}\" {}.", name, fault), .remedy = remedy});
    };
    const auto bytes = readFile(file);
    auto sound = bytes.and_then([&](const std::string&) { return SoundFile::open(file, name); });
    if (!sound) {
        return fail(sound.error());
    }
    const std::int64_t stated = sound->statedFrames();
    std::int64_t frames = 0;
    std::vector<float> room(std::size_t{1} << 18U);
    for (auto pairs = sound->read(room); !pairs.empty(); pairs = sound->read(room)) {
        frames += std::ssize(pairs) / 2;
        if (frames > std::int64_t{maxMinutes} * 60 * sound->rate()) {
            return refuse(fmt::format("lasts more than {} minutes", maxMinutes), "Shorten it.");
        }
        const auto whole = static_cast<double>(std::max(stated, frames));
        if (const auto reached = reach(static_cast<double>(frames) / whole); !reached) {
            return fail(reached.error());
        }
    }
    if (isCut(*bytes, stated - frames)) {
        return refuse("is cut short, or damaged part of the way through", "Copy or save it again.");
    }
    if (frames == 0) {
        return refuse("has no samples", "Save it again as WAV, Ogg, FLAC or MP3.");
    }
    return static_cast<double>(frames) / sound->rate();
}

} // namespace gantry
