#include "shared/window/startup.h"

#include <QCoreApplication>
#include <QOpenGLContext>

#include <fmt/format.h>

#include <cstdlib>

// Only Qt knows which displays and drivers it can use, and it tells of a failure by aborting. Its
// message handler runs first, so that is where a failure becomes a sentence.

namespace gantry {
namespace {

constexpr const char* noOpenGl = "A window needs OpenGL 3.3, which this display's graphics driver "
                                 "does not offer; install or update the driver.";

const char* programName = "";
QtMessageHandler usualHandler = nullptr;

[[noreturn]] void refuse(const std::string& sentence) {
    fmt::print(stderr, "{}\n", sentence);
    // Qt is half constructed, so its destructors must not run.
    std::_Exit(2);
}

void whileOpeningDisplay(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!QCoreApplication::startingUp() || type == QtDebugMsg) {
        usualHandler(type, context, text);
    } else if (type == QtFatalMsg) {
        refuse(fmt::format("{} cannot open a window because there is no usable display; run it "
                           "from a desktop, or check DISPLAY.",
                           programName));
    }
}

void whileTryingOpenGl(QtMsgType type, const QMessageLogContext& /*context*/,
                       const QString& /*text*/) {
    if (type == QtFatalMsg) {
        refuse(noOpenGl);
    }
}

} // namespace

QSurfaceFormat surfaceFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    return format;
}

void requireDisplay(const char* program) {
    programName = program;
    usualHandler = qInstallMessageHandler(whileOpeningDisplay);
}

Result<void> checkOpenGl() {
    const QtMessageHandler before = qInstallMessageHandler(whileTryingOpenGl);
    QOpenGLContext context;
    context.setFormat(surfaceFormat());
    const bool works = context.create() && context.format().version() >= surfaceFormat().version();
    qInstallMessageHandler(before);
    if (!works) {
        return fail({.message = noOpenGl});
    }
    return {};
}

} // namespace gantry
