#pragma once

namespace gantry {

/// Discards standard error while it lives. ALSA and mpg123 print there what they also return, and
/// the libraries that call them offer no way to stop it.
class Quiet {
public:
    Quiet();
    ~Quiet();
    Quiet(const Quiet&) = delete;
    Quiet& operator=(const Quiet&) = delete;

private:
    int saved_;
};

} // namespace gantry
