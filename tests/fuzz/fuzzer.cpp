// `gantry-fuzz TARGET SECONDS [FLAGS]` fuzzes for that much processor time, and keeps its corpus
// and its findings in the working folder. `gantry-fuzz TARGET FILE` runs one input. Without a
// target it lists them. libFuzzer has the main().

#include "shared/schema/conform.h"
#include "tests/fuzz/word_mutator.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

#include <csignal>
#include <ctime>

namespace gantry::fuzz {
namespace {

struct Campaign {
    const Target* target = nullptr;
    Texts words;
    std::optional<double> seconds;
    Texts arguments;
    std::vector<char*> pointers; ///< To `arguments`, for libFuzzer.
};

Campaign& campaign() {
    static Campaign only;
    return only;
}

/// Writes the seeds and the dictionary, and gives the arguments that use them.
Texts layOutFolder(const Target& target, const Texts& words) {
    const std::string name(target.name);
    test::must(makeFolders(name));
    for (int number = 0; const std::string& seed : target.seeds()) {
        test::must(writeFileAtomically(fmt::format("{}/seed-{}", name, ++number), seed));
    }
    const std::string dictionary = name + ".dict";
    test::must(writeFileAtomically(dictionary,
                                   fmt::format("\"null\"\n\"{}\"\n", fmt::join(words, "\"\n\""))));
    return {name,
            "-dict=" + dictionary,
            "-artifact_prefix=" + name + "-",
            "-max_len=8192",
            "-timeout=60",
            "-entropic_scale_per_exec_time=1",
            "-print_final_stats=1"};
}

void listTargets(std::FILE* out) {
    for (const Target& target : targets()) {
        fmt::print(out, "{}\n", target.name);
    }
}

void begin(std::span<char*> given) {
    if (given.size() == 1) {
        listTargets(stdout);
        std::exit(0);
    }
    const auto found = std::ranges::find(targets(), given[1], &Target::name);
    if (found == targets().end() || given.size() == 2) {
        fmt::print(stderr, "Give one of these targets, and then seconds or a file:\n");
        listTargets(stderr);
        std::exit(2);
    }
    Campaign& now = campaign();
    now = {.target = &*found, .seconds = parseNumber(given[2]), .arguments = {given[2]}};
    if (now.seconds) {
        now.words = found->wordSources.empty() ? Texts{"idle", "run", "aim"} : wordsOf(*found);
        now.arguments = layOutFolder(*found, now.words);
    }
    now.arguments.insert(now.arguments.begin(), given[0]);
    now.arguments.insert(now.arguments.end(), given.begin() + 3, given.end());
    for (std::string& argument : now.arguments) {
        now.pointers.push_back(argument.data());
    }
}

/// libFuzzer's own limit is by the clock, which says little on a busy machine.
void stopWhenTimeIsUp() {
    const double spent = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    if (std::optional<double>& seconds = campaign().seconds; seconds && spent >= *seconds) {
        fmt::print(stderr, "stat::processor_seconds: {:.0f}\n", spent);
        seconds.reset();
        std::ignore = std::raise(SIGUSR1); // Asks libFuzzer to finish.
    }
}

} // namespace
} // namespace gantry::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    gantry::fuzz::begin({*arguments, static_cast<std::size_t>(*count)});
    std::vector<char*>& pointers = gantry::fuzz::campaign().pointers;
    *count = static_cast<int>(pointers.size());
    *arguments = pointers.data();
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gantry::fuzz::campaign().target->run({data, size});
    gantry::fuzz::stopWhenTimeIsUp();
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    const auto& now = gantry::fuzz::campaign();
    if (seed % 4 == 0 || now.target->wordSources.empty()) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return gantry::fuzz::mutateWords({data, size}, now.words, seed).copy(data, room);
}
}
// NOLINTEND(readability-identifier-naming)
