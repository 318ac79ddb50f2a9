#include "editor/cli/commands.h"
#include "editor/git/git_setup.h"
#include "shared/project/project.h"

namespace gantry {

Answer gitSetupCommand(const Arguments& arguments) {
    const auto setup = openProject(arguments.path).and_then([](const Project& project) {
        return setUpGit(project.root, programFolder() / "gantry");
    });
    if (!setup) {
        return refusal(setup.error());
    }
    return {.json = {{"attributes", setup->attributes.string()},
                     {"changed", setup->attributesChanged || setup->configChanged}},
            .text = summaryOf(*setup)};
}

} // namespace gantry
