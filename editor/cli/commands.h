#pragma once

#include "shared/play/answer.h"

// The commands of `gantry`, each in a file of its own. docs/command-line.md describes them.

namespace gantry {

/// All that a command line can say. Each command is given only the options that it reads.
struct Arguments {
    Path path;
    std::optional<Path> output;
    bool json = false;
    std::string templateName;
    std::string fileKind;
    RunRequest run;
    bool trace = false;
    std::string size = "1280x720";
    bool overview = false;
    bool zip = false;
    bool strict = false;
    bool refresh = false;
    Path into;
    Path base;
    Path theirs;
    std::optional<Path> shownAs;
    Record importOptions; ///< As ImportRequest::options.
    std::optional<int> budget;
    std::optional<int> threads;
};

Answer newCommand(const Arguments& arguments);
Answer checkCommand(const Arguments& arguments);
Answer fmtCommand(const Arguments& arguments);
Answer infoCommand(const Arguments& arguments);
Answer runCommand(const Arguments& arguments);
Answer renderCommand(const Arguments& arguments);
Answer solveCommand(const Arguments& arguments);
Answer testCommand(const Arguments& arguments);
Answer importCommand(const Arguments& arguments);
Answer schemaCommand(const Arguments& arguments);
Answer mergeCommand(const Arguments& arguments);
Answer gitSetupCommand(const Arguments& arguments);
Answer shipCommand(const Arguments& arguments);

} // namespace gantry
