#include "tests/editor/ship/desktop.h"

#include <gio/gdesktopappinfo.h>

#include <memory>
#include <stdexcept>

namespace gantry::test {
namespace {

using Application = std::unique_ptr<GAppInfo, void (*)(gpointer)>;

Application applicationOf(const Path& launcher) {
    void* application = g_desktop_app_info_new_from_filename(launcher.c_str());
    if (!application) {
        throw std::runtime_error("GLib cannot read " + launcher.string());
    }
    return {static_cast<GAppInfo*>(application), g_object_unref};
}

} // namespace

std::string nameOnDesktop(const Path& launcher) {
    return g_app_info_get_name(applicationOf(launcher).get());
}

void launchFromDesktop(const Path& launcher) {
    if (!g_app_info_launch(applicationOf(launcher).get(), nullptr, nullptr, nullptr)) {
        throw std::runtime_error("GLib cannot launch " + launcher.string());
    }
}

} // namespace gantry::test
