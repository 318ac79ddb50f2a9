#include "editor/bake/bake_model.h"
#include "shared/asset/baked_format.h"

#include <QCoreApplication>

#include <iostream>
#include <span>

namespace gantry {
namespace {

constexpr int badInput = 2;

/// `arguments` are the model, the root and perhaps the output file.
Result<void> bake(std::span<char*> arguments) {
    const auto bytes = bakeModel(arguments[0], arguments[1]).map(encodeBakedModel);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (arguments.size() > 2) {
        return writeFileAtomically(arguments[2], *bytes);
    }
    if (!(std::cout << *bytes << std::flush)) {
        return fail({.message = "The baked model could not be written."});
    }
    return {};
}

int run(std::span<char*> arguments) {
    if (arguments.size() < 2 || arguments.size() > 3) {
        std::cerr << "Usage: gantry-bake MODEL ROOT [OUTPUT]\n"
                     "Bakes MODEL into OUTPUT or standard output, reading nothing outside ROOT.\n";
        return badInput;
    }
    try {
        const auto result = bake(arguments);
        if (result) {
            return 0;
        }
        // The parent takes the last line as the cause, and names the file itself.
        std::cerr << explain(result.error()) << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "The model needs more memory than it is allowed. Simplify it.\n";
    }
    return badInput;
}

} // namespace
} // namespace gantry

int main(int argc, char** argv) {
    // Qt finds its image format plugins through the application.
    const QCoreApplication application(argc, argv);
    return gantry::run(std::span(argv, argc).subspan(1));
}
