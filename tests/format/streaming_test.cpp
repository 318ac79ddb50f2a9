#include "shared/core/disk.h"
#include "shared/core/random.h"
#include "shared/format/document_stream.h"
#include "shared/format/json_stream.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/quick_write.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

const std::string everyToken =
    "{\"a\": [0, -0, 12, -7.25, 0.1, 1e3, 2E-2, 1.5e+300, 999999999999999, 9007199254740993,\n"
    "  18446744073709551616, true, false, null],\r\n"
    "\t\"b\": {\"c\": \"\", \"d\": \"plain\", \"é\": \"ł🚀\", \"e\\n\": "
    "\"\\\"\\\\\\u00e9\\ud83d\\ude80\"},\n"
    "  \"f\": [[], {}, [{\"g\": [1]}]]}\n";

/// Many pieces long, with lines of every length.
Document largeLevel() {
    Document level;
    for (int number = 0; number < 3000; ++number) {
        level.entities[std::to_string(number)] = {
            .name = std::string(number % 97, 'x') + "é",
            .components = {
                {"Transform", Record{{"position", ValueList{number / 8.0, -number, 0}}}}}};
    }
    return level;
}

class StreamingTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path file_ = scratch_ / "a.level.json";

    std::optional<JsonNode> streamed(const std::string& text) const {
        return streamJson(quickWrite(file_, text));
    }

private Q_SLOTS:
    void strictJsonIsStreamedToWhatTheParserGives() {
        QCOMPARE(streamed(everyToken).value().takeValue(), json(everyToken));
    }

    void anythingElseIsLeftToTheParser() {
        for (const std::string value :
             {"01", "1.", ".5", "-", "+1", "1e", "1e999", "0x1", "tru", "[1,]", "[1 2]", "1/**/",
              "\"a\nb\"", "\"\\x\"", "\"\\ud83d\"", "\"\xE9\"", "{\"a\": 1, \"a\": 1}", "1}", ""}) {
            QVERIFY2(!streamed("{\"x\": " + value + "}"), value.c_str());
        }
        QVERIFY(!streamed(std::string("{}\0", 3)));
        QVERIFY(!streamJson(scratch_ / "gone.json"));
        const auto nested = [](std::size_t depth) {
            return "{\"x\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
        };
        QVERIFY(streamed(nested(maxJsonDepth)) && !streamed(nested(maxJsonDepth + 1)));
    }

    void damagedTextIsNeverReadDifferently() {
        const std::string letters("{}[],:\"\\/ \n0129.-+eEutn\xC3\xA9\0", 26);
        Random random(3);
        int accepted = 0;
        for (int round = 0; round < 4000; ++round) {
            std::string text = everyToken;
            text.replace(random.next() % text.size(), random.next() % 3, random.next() % 2,
                         letters[random.next() % letters.size()]);
            if (auto quick = streamed(text)) {
                ++accepted;
                const SourceText source({}, text);
                QVERIFY2(source.text() == text && readJson(source), text.c_str());
                QCOMPARE(quick->takeValue(), json(text));
            }
        }
        QVERIFY(accepted > 500 && accepted < 3500);
    }

    void aLevelOfManyPiecesIsSavedAndLoadedWhole() {
        const Document level = largeLevel();
        const std::string text = writeDocument(level);
        QVERIFY(must(saveDocument(file_, level)));
        QVERIFY(must(readFile(file_)) == text);
        QVERIFY(streamJson(file_));
        QVERIFY(must(loadDocument(file_, DocumentKind::Level)).document.entities == level.entities);

        std::string oneLine = text;
        std::erase(oneLine, '\n');
        QCOMPARE(streamed(oneLine).value().takeValue(), json(text));
    }

    void savingLeavesAloneOnlyAFileThatHasTheWholeText() {
        const Document level = largeLevel();
        const std::string text = writeDocument(level);
        for (const std::string& old :
             {text + " ", text.substr(0, text.size() - 1), " " + text.substr(1)}) {
            scratch_.write(file_, old);
            QVERIFY(must(saveDocument(file_, level)));
            QVERIFY(!must(saveDocument(file_, level)));
        }
    }

    void aWriteThatIsCalledOffKeepsTheOldFile() {
        scratch_.write(file_, "old");
        QVERIFY(!writeFileInPieces(file_, [](const PieceSink& write) {
            write("new");
            return false;
        }));
        COMPARE_TEXT(must(readFile(file_)), "old");
    }
};

const Registered<StreamingTest> registered;

} // namespace
} // namespace gantry::test

#include "streaming_test.moc"
