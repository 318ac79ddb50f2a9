#include "shared/asset/model_cache.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

/// A project that holds one model with its buffer in a second file, and a cache beside it.
struct Fixture {
    Scratch folder;
    Path root = folder / "project";
    Path model = folder.write("project/model.gltf", Gltf().text("shape.bin"));
    Path buffer = folder.write("project/shape.bin", Gltf::buffer());

    Result<BakedModel> load(const Baker& baker = {}) const {
        return ModelCache(folder / "cache", baker).load(model, root);
    }
    Baker absentBaker() const { return {.program = folder / "absent"}; }
    Baker scriptedBaker(const std::string& command) const {
        const Path script = folder.write("baker", "#!/bin/sh\n" + command + "\n");
        fs::permissions(script, fs::perms::owner_all);
        return {.program = script};
    }
};

class ModelCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFolderFollowsXdg() {
        QCOMPARE(modelCacheFolder(), Path(qgetenv("XDG_CACHE_HOME").data()) / "gantry/models");
    }

    void anUnchangedModelIsNotBakedAgain() {
        const Fixture project;
        QVERIFY(!project.load(project.absentBaker()));
        const BakedModel first = must(project.load());
        QVERIFY(must(project.load(project.absentBaker())) == first);
    }

    void aChangedModelIsBakedAgain() {
        const Fixture project;
        QCOMPARE(must(project.load()).bounds.max.x, 0.5F);
        Gltf moved;
        moved.set("nodes", "[{'mesh': 0, 'translation': [2, 0, 0]}]");
        must(writeFileAtomically(project.model, moved.text("shape.bin")));
        QCOMPARE(must(project.load()).bounds.max.x, 2.5F);
    }

    void aChangedBufferIsBakedAgain() {
        const Fixture project;
        QCOMPARE(must(project.load()).bounds.max.x, 0.5F);
        must(writeFileAtomically(project.buffer, Gltf::buffer(6)));
        QCOMPARE(must(project.load()).bounds.max.x, 3.0F);
    }

    void aChangedTextureIsBakedAgain() {
        const Fixture project;
        Gltf gltf;
        gltf.set("materials", "[{'emissiveTexture': {'index': 0}}]")
            .set("textures", "[{'source': 0}]")
            .set("images", "[{'uri': 'paint.png'}]");
        must(writeFileAtomically(project.model, gltf.text()));
        project.folder.write("project/paint.png", pngOf(imageOf(1, {0xff616263})));
        QCOMPARE(must(project.load()).textures.at(0).pixels, "abc\xff");
        project.folder.write("project/paint.png", pngOf(imageOf(1, {0xff78797a})));
        QCOMPARE(must(project.load()).textures.at(0).pixels, "xyz\xff");
    }

    void aDamagedEntryIsReplaced() {
        const Fixture project;
        must(project.load());
        fs::resize_file(fs::directory_iterator(project.folder / "cache")->path(), 50);
        QVERIFY(project.load());
        QVERIFY(project.load(project.absentBaker()));
    }

    void aCacheThatCannotBeWrittenIsNoObstacle() {
        const Fixture project;
        project.folder.write("cache", "a file where the folder should be");
        QVERIFY(project.load());
    }

    void aFileOutsideTheRootIsRefusedEvenOnceCached() {
        const Fixture project;
        const Path outside = project.folder.write("outside.bin", Gltf::buffer());
        fs::create_symlink(outside, project.root / "link.bin");
        for (const std::string& uri : {std::string("../outside.bin"), std::string("link.bin"),
                                       std::string("%2E%2E/outside.bin")}) {
            must(writeFileAtomically(project.model, Gltf().text(uri)));
            must(ModelCache(project.folder / "cache").load(project.model, project.folder.path()));
            const auto model = project.load();
            QVERIFY(!model);
            QVERIFY(model.error().message.find("outside the project") != std::string::npos);
        }
    }

    void aBakerThatCrashesGivesAProblem() {
        const Fixture project;
        const Problem problem = project.load(project.scriptedBaker("kill -SEGV $$")).error();
        QCOMPARE(problem.message, "The model's reader crashed, so the file is probably damaged.");
        QCOMPARE(problem.file, project.model.string());
    }

    void aBakerThatHangsIsStopped() {
        const Fixture project;
        Baker baker = project.scriptedBaker("exec sleep 600");
        baker.timeLimit = std::chrono::milliseconds(50);
        QCOMPARE(project.load(baker).error().message,
                 "Reading the model took longer than the limit of 0.05 seconds.");
    }

    void aBakerRunsUnderItsMemoryLimit() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot run under a limit on address space.");
#endif
        const Fixture project;
        Baker baker = project.scriptedBaker("ulimit -v >&2; exit 2");
        baker.memoryLimit = std::uint64_t{300'000} * 1024;
        QCOMPARE(project.load(baker).error().message, "300000");
    }

    void aBakerThatPrintsNonsenseIsNotCached() {
        const Fixture project;
        QVERIFY(!project.load(project.scriptedBaker("echo nonsense")));
        QVERIFY(!fs::exists(project.folder / "cache"));
    }
};

const Registered<ModelCacheTest> registered;

} // namespace
} // namespace gantry::test

#include "model_cache_test.moc"
