#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    // Tests neither read nor change the settings and caches of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(variable, home.filePath(variable).toUtf8());
    }
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const Application application(argc, argv);
    return gantry::test::runSuites(argc, argv);
}
