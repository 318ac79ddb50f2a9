#pragma once

namespace gantry {

/// The release, such as "1.2.0".
const char* version();

} // namespace gantry
