// Works the real window, with all its panels, in a level of the given shape and size. Prints what
// each piece of work took, as JSON. It needs a display.
//
// This is not Google Benchmark, since the pieces share one window and build on one another.

#include "tests/editor/ui/large_level_designer.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <malloc.h>

#include <ctime>
#include <fstream>

namespace gantry::test {
namespace {

using Work = std::function<void()>;

double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

double secondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// A line of the kernel's account of this process, such as "VmHWM:".
double memoryBytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024;
}

class Bench {
public:
    explicit Bench(const Scratch& folder) : designer_(folder) {
        designer_.draw();
        emptyBytes_ = memoryBytes("VmRSS:");
    }

    /// "stall" is the longest that the window went without answering.
    void open(const Path& level) {
        double longest = 0;
        QElapsedTimer sinceBeat;
        QTimer heart;
        const auto beat = [&] {
            longest = std::max(longest, static_cast<double>(sinceBeat.restart()) / 1e3);
        };
        heart.callOnTimeout(beat);
        heart.start(5);
        sinceBeat.start();
        once("open", [&] { designer_.open(level); });
        beat();
        designer_.waitForChecks();
        figures_["stall"] = QJsonObject{{"seconds", longest}};
    }

    void gestures() {
        LargeLevelDesigner& designer = designer_;
        repeat("draw", [&] { designer.draw(); });
        repeat("select", [&] { designer.selectCrate(); });
        repeat("drag", [&] { designer.dragCrate(); });
        repeat("undo", [&] { designer.undo(); });
        repeat("field", [&] { designer.typeInField("Gravity.maxFallSpeed"); });
        repeat("rename", [&] { designer.typeInField("name"); });
        repeat("duplicate", [&] { designer.trigger("duplicate"); });
        repeat("paint", [&] { designer.paintStroke(); });
    }

    void everything() {
        const std::size_t all = entities();
        command("select all", "select-all", all);
        command("copy", "copy", all);
        command("delete", "delete", 0);
        command("undo delete", "undo", all);
        command("paste", "paste", 2 * all);
        command("undo paste", "undo", all);
    }

    void chain() {
        const std::size_t all = entities();
        const auto select = [this](int number) {
            designer_.editor.level().select({idOfNumber(number)});
            designer_.draw();
        };
        once("select last", [&] { select(static_cast<int>(all) - 1); });
        once("drag first", [&] {
            select(1);
            designer_.drag(designer_.pixel(4, 4), designer_.pixel(4, 6));
            LargeLevelDesigner::expect(designer_.steps() == 1);
            designer_.draw();
        });
        command("delete", "delete", 1);
        command("undo delete", "undo", all);
    }

    QByteArray json() {
        figures_["memory"] = QJsonObject{{"bytes", memoryBytes("VmHWM:") - emptyBytes_}};
        return QJsonDocument(figures_).toJson();
    }

private:
    std::size_t entities() const { return designer_.editor.level().document().entities.size(); }

    /// "seconds" is the median wait for the picture. "busy" is the mean processor time of the
    /// window's thread, with all that the work leaves to timers and gets back from other threads.
    void repeat(const char* name, const Work& work, int times = 5) {
        std::vector<double> waits;
        const double before = threadSeconds();
        for (int turn = 0; turn < times; ++turn) {
            waits.push_back(secondsOf(work));
            LargeLevelDesigner::pause();
        }
        std::ranges::sort(waits);
        figures_[name] = QJsonObject{{"seconds", waits[waits.size() / 2]},
                                     {"busy", (threadSeconds() - before) / times}};
    }

    void once(const char* name, const Work& work) { repeat(name, work, 1); }

    void command(const char* name, const char* action, std::size_t entitiesAfter) {
        once(name, [&] { designer_.trigger(action); });
        LargeLevelDesigner::expect(entities() == entitiesAfter);
    }

    LargeLevelDesigner designer_;
    double emptyBytes_ = 0;
    QJsonObject figures_;
};

void measure(std::string_view suite, int entities) {
    const Scratch folder;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, (folder / variable).c_str());
    }
    const Path level = writeProjectOf(
        suite == "chain" ? levelOfOneChain(entities) : levelOfRooms(entities), folder);
    // Making the level is no part of what is measured, so its memory goes back first.
    malloc_trim(0);
    Bench bench(folder);
    bench.open(level);
    if (suite == "gestures") {
        bench.gestures();
    } else if (suite == "everything") {
        bench.everything();
    } else {
        bench.chain();
    }
    fmt::print("{}", bench.json().toStdString());
}

} // namespace
} // namespace gantry::test

int main(int argc, char** argv) {
    const std::string_view suite = argc == 3 ? argv[1] : "";
    const int entities = argc == 3 ? QByteArray(argv[2]).toInt() : 0;
    if ((suite != "gestures" && suite != "everything" && suite != "chain") ||
        entities < gantry::test::entitiesInRoom) {
        fmt::print(stderr, "Usage: gantry-bench-editor gestures|everything|chain ENTITIES\n");
        return 2;
    }
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    gantry::test::measure(suite, entities);
}
