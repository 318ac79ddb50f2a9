#pragma once

#include "shared/core/problem.h"

#include <memory>

namespace gantry::gl {

/// An OpenGL 3.3 core context from EGL, with no window and no display server.
class HeadlessContext {
public:
    /// Tries Mesa's surfaceless platform, each graphics device, and the default display. The
    /// context is left current.
    static Result<std::unique_ptr<HeadlessContext>> create();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    bool makeCurrent() const;

private:
    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}

    // EGL's handles, spelled out to keep its header from those who include this one.
    void* display_;
    void* context_;
};

} // namespace gantry::gl
