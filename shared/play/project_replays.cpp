#include "shared/play/project_replays.h"

#include "shared/project/confinement.h"
#include "shared/project/file_walk.h"
#include "shared/replay/fingerprint.h"
#include "shared/replay/record.h"
#include "shared/replay/replay_names.h"

#include <algorithm>

namespace gantry {
namespace {

std::vector<Path> filesBeside(const Project& project) {
    std::vector<Path> files;
    for (const Path& folder : {project.root, project.root / replayFolder}) {
        std::error_code error;
        std::filesystem::directory_iterator entry(folder, error);
        for (; !error && entry != end(entry); entry.increment(error)) {
            if (isAssetOfKind(entry->path(), AssetKind::Replay) &&
                isInProject(entry->path(), project.root)) {
                files.push_back(entry->path());
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Path> filesInside(const Project& project) {
    std::vector<Path> files;
    for (const std::string& reference : project.paths().list(AssetKind::Replay)) {
        const Path file = project.root / reference;
        // One in a project inside this one is that project's.
        const auto home = openProject(file);
        if (!reference.starts_with(builtinPrefix) && (!home || home->root == project.root)) {
            files.push_back(file);
        }
    }
    return files;
}

/// A file that does not say which level it is of is judged by its name.
bool isOfLoneLevel(const Project& project, const ProjectReplay& found) {
    const std::string& level = project.file.levels.front();
    return found.replay.level.empty() ? replayName(found.file).starts_with(levelStem(level))
                                      : found.level == level;
}

std::optional<Verdict> knownVerdict(const ProjectReplay& asked,
                                    std::span<const ProjectReplay> earlier) {
    const auto same = std::ranges::find_if(earlier, [&](const ProjectReplay& other) {
        return other.verdict && other.playedOn == asked.playedOn && other.replay == asked.replay;
    });
    return same == earlier.end() ? std::nullopt : same->verdict;
}

} // namespace

Problem ProjectReplay::problem() const {
    Problem cause = trouble ? *trouble : faultOf(verdict.value_or(Verdict()));
    cause.file = file.string();
    return cause;
}

std::string plainReference(const Project& project, const std::string& reference) {
    const auto file = project.paths().pathOf(reference, AssetKind::Level);
    return file ? project.referenceTo(*file) : reference;
}

std::vector<std::string> listedLevels(const Project& project) {
    std::vector<std::string> levels;
    for (const std::string& listed : project.file.levels) {
        if (std::string level = plainReference(project, listed);
            std::ranges::count(levels, level) == 0) {
            levels.push_back(std::move(level));
        }
    }
    return levels;
}

ProjectReplay readProjectReplay(const Project& project, const Path& file) {
    auto replay = SourceText::read(file).and_then(readReplay);
    if (!replay) {
        Problem cause = replay.error();
        if (std::error_code error; is_regular_file(file, error)) {
            cause.message = "The replay is damaged. " + cause.message;
        }
        return {.file = file, .trouble = cause};
    }
    ProjectReplay read{.file = file, .replay = std::move(*replay)};
    if (!read.replay.level.empty()) {
        read.level = plainReference(project, read.replay.level);
    } else if (!project.file.levels.empty()) {
        read.level = plainReference(project, project.file.levels.front());
    } else {
        read.trouble = Problem{.message = "The replay names no level, and the project lists none.",
                               .remedy = "Give it a \"level\"."};
    }
    return read;
}

std::vector<ProjectReplay> replaysOf(const Project& project) {
    std::vector<ProjectReplay> replays;
    for (const Path& file : project.standsAlone ? filesBeside(project) : filesInside(project)) {
        if (ProjectReplay found = readProjectReplay(project, file);
            !project.standsAlone || isOfLoneLevel(project, found)) {
            replays.push_back(std::move(found));
        }
    }
    // Passing over one in silence would let a project's tests pass without it.
    const FoundFiles all = project.standsAlone ? FoundFiles() : findFiles(project.root);
    for (const std::string& link : all.linksOut) {
        if (const Path file = project.root / link; isAssetOfKind(file, AssetKind::Replay)) {
            replays.push_back({.file = file, .trouble = leadsOutside(file)});
        }
    }
    return replays;
}

bool playReplays(std::span<ProjectReplay> replays, PlayableLevels& levels,
                 std::span<const ProjectReplay> earlier, const std::stop_token& stop) {
    for (ProjectReplay& one : replays) {
        if (one.trouble || stop.stop_requested()) {
            continue;
        }
        const PlayableLevel& level = levels.get(one.level);
        if (!level) {
            one.trouble = level.error();
            continue;
        }
        one.playedOn = fingerprintOf(**level);
        one.verdict = knownVerdict(one, earlier);
        if (!one.verdict) {
            one.verdict = verifyReplay(*level, one.replay, stop);
        }
    }
    return !stop.stop_requested();
}

std::optional<Replay> renewalOf(const ProjectReplay& played, PlayableLevels& levels) {
    if (!played.verdict || played.verdict->fault == ReplayFault::WrongOutcome) {
        return std::nullopt;
    }
    const PlayableLevel& level = levels.get(played.level);
    const Replay fresh = level ? refreshed(*level, played.replay) : played.replay;
    const bool holds = fresh.outcome == played.verdict->outcome;
    return holds && fresh != played.replay ? std::optional(fresh) : std::nullopt;
}

bool isProved(const std::string& level, std::span<const ProjectReplay> replays) {
    return std::ranges::any_of(
        replays, [&](const ProjectReplay& one) { return one.level == level && one.isProof(); });
}

Problem noProof(const Project& project, const std::string& level) {
    return {.message = "The level has no proof: no replay wins it.",
            .remedy = R"(Win it in the editor and keep the run, or use "gantry solve".)",
            .severity = Severity::Warning,
            .file = (project.root / level).string(),
            .rule = std::string(noProofRule)};
}

} // namespace gantry
