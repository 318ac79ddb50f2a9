#include "shared/render/gl/headless_context.h"

#include "shared/render/gl/context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <span>

namespace gantry::gl {
namespace {

/// Drivers write to standard error as they probe and fail, with no common way to stop them.
class SilencedErrors {
public:
    SilencedErrors() : saved_(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
        if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
            if (saved_ >= 0) {
                ::dup2(nowhere, STDERR_FILENO);
            }
            ::close(nowhere);
        }
    }
    SilencedErrors(const SilencedErrors&) = delete;
    SilencedErrors& operator=(const SilencedErrors&) = delete;
    ~SilencedErrors() {
        if (saved_ >= 0) {
            ::dup2(saved_, STDERR_FILENO);
            ::close(saved_);
        }
    }

private:
    int saved_;
};

/// In order of preference. Some may be EGL_NO_DISPLAY.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays{
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)};
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr &&
        queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_TRUE) {
        for (EGLDeviceEXT device : std::span(devices).first(count)) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    displays.push_back(eglGetDisplay(EGL_DEFAULT_DISPLAY));
    return displays;
}

EGLContext makeContext(EGLDisplay display) {
    constexpr std::array wanted{EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    constexpr std::array version{EGL_CONTEXT_MAJOR_VERSION,
                                 3,
                                 EGL_CONTEXT_MINOR_VERSION,
                                 3,
                                 EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                 EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                 EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    const bool ready = eglInitialize(display, nullptr, nullptr) == EGL_TRUE &&
                       eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
                       eglChooseConfig(display, wanted.data(), &config, 1, &count) == EGL_TRUE &&
                       count > 0;
    return ready ? eglCreateContext(display, config, EGL_NO_CONTEXT, version.data())
                 : EGL_NO_CONTEXT;
}

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    const SilencedErrors silence;
    for (EGLDisplay display : candidateDisplays()) {
        if (EGLContext handle = makeContext(display); handle != EGL_NO_CONTEXT) {
            std::unique_ptr<HeadlessContext> context(new HeadlessContext(display, handle));
            if (context->makeCurrent()) {
                return context;
            }
        }
    }
    return fail(noOpenGl());
}

// The display is not terminated: EGL gives the same one to every context in the process.
HeadlessContext::~HeadlessContext() {
    if (eglGetCurrentContext() == context_) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display_, context_);
}

bool HeadlessContext::makeCurrent() const {
    return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

} // namespace gantry::gl
