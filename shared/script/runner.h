#pragma once

#include <memory>

namespace gantry {

class ScriptRunner;

namespace script {

/// Its Lua state is made at its first call, and each script is loaded when it is first needed.
std::shared_ptr<ScriptRunner> makeRunner();

} // namespace script
} // namespace gantry
