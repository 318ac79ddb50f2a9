#include "shared/core/text.h"
#include "shared/format/document_stream.h"
#include "shared/play/level_file.h"
#include "shared/play/side_file.h"
#include "tests/play/restyling.h"
#include "tests/support/documents.h"
#include "tests/support/own_files.h"
#include "tests/support/printing.h"
#include "tests/support/quick_write.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>

#include <fmt/format.h>

#include <clocale>

namespace gantry::test {
namespace {

const std::string byteOrderMark = "\xEF\xBB\xBF";

/// What loading and saving makes of `bytes` as a file of this name.
Result<SideFile> resaved(const std::string& name, const std::string& bytes) {
    const SourceText source(name, bytes);
    if (isSideFile(name)) {
        return readSideFile(source);
    }
    // Through a file, so that the streaming reader has its turn first.
    static const Scratch scratch;
    quickWrite(scratch / "file", bytes);
    return loadDocument(scratch / "file", kindOfFile(name)).map([](const ReadDocument& read) {
        return SideFile{writeDocument(read.document), read.warnings};
    });
}

JsonNode treeOf(const std::string& text) {
    return must(readJson(SourceText({}, text)));
}

int lineAt(const std::string& text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// In characters, from 1.
int columnAt(const std::string& text, std::size_t offset) {
    return 1 +
           static_cast<int>(
               QString::fromStdString(text.substr(0, offset)).section('\n', -1).toUcs4().size());
}

/// One of the own files with each key and each item on a line of its own, to be spoilt in one
/// place.
class Specimen {
public:
    explicit Specimen(const OwnFile& file)
        : path_(file.path), text_(restyled(treeOf(file.text), {.afterItem = "\n"})),
          root_(treeOf(text_)) {
        writeOwnFiles(scratch_, {});
    }

    std::vector<const JsonNode*> nodes() const { return nodesBelow(root_); }

    /// Empty if a check then says `wanted` about the line of the change. Otherwise what it says.
    std::string silenceAfter(std::size_t offset, std::size_t length, const std::string& fresh,
                             const std::string& wanted, int linesAbove = 0) const {
        const Problems problems = check(std::string(text_).replace(offset, length, fresh));
        const int line = lineAt(text_, offset);
        const auto isIt = [&](const Problem& problem) {
            return problem.line <= line && problem.line >= std::max(1, line - linesAbove) &&
                   problem.column > 0 && explain(problem).find(wanted) != std::string::npos;
        };
        std::string report = fmt::format("{} on line {} gives:\n", fresh, line);
        for (const Problem& problem : problems) {
            report += formatProblem(problem) + '\n';
        }
        return std::ranges::any_of(problems, isIt) ? "" : report;
    }

    Problems check(const std::string& text) const {
        const Path file = quickWrite(scratch_ / path_, text);
        const AssetPaths paths = sourcePaths(scratch_.path());
        const auto problemsOf = [](const auto& checked) {
            return checked ? checked->problems : Problems{checked.error()};
        };
        return isSideFile(file) ? problemsOf(checkSideFile(file, paths))
                                : problemsOf(loadLevel(file, paths, kindOfFile(file)));
    }

private:
    Scratch scratch_;
    std::string path_;
    std::string text_;
    JsonNode root_;
};

/// An item of a list has no key, so a message may stand at the key of its list, a few lines up.
int slackFor(const JsonNode& node) {
    return node.key.empty() ? 3 : 0;
}

/// Each function runs once for each kind of Gantry's own files.
class SavedFormsTest : public QObject {
    Q_OBJECT

    static const OwnFile& current() {
        QFETCH_GLOBAL(std::size_t, index);
        return ownFiles()[index];
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < ownFiles().size(); ++index) {
            QTest::newRow(Path(ownFiles()[index].path).filename().c_str()) << index;
        }
    }

    void aCleanFileKeepsItsValuesAndHasNoProblems() {
        const auto& [path, text] = current();
        QCOMPARE(json(must(resaved(path, text)).canonical), json(text));
        COMPARE_TEXT(messagesOf(Specimen(current()).check(text)), "");
    }

    void everyFormGivesTheSameFile_data() {
        QTest::addColumn<Style>("style");
        QTest::addColumn<bool>("hasMark");
        QTest::addColumn<QString>("encoding");
        const auto row = [](const char* name, const Style& style, bool hasMark = false,
                            const QString& encoding = "UTF-8") {
            QTest::newRow(name) << style << hasMark << encoding;
        };
        row("a byte-order mark", {}, true);
        row("UTF-16LE with a mark", {.afterItem = "\r\n"}, true, "UTF-16LE");
        row("UTF-16BE with a mark", {}, true, "UTF-16BE");
        row("UTF-16LE without a mark", {}, false, "UTF-16LE");
        row("UTF-16BE without a mark", {}, false, "UTF-16BE");
        row("CRLF", {.afterItem = "\r\n  "});
        row("CR", {.afterItem = "\r"});
        row("tabs", {.afterItem = "\n\t\t", .afterKey = "\t"});
        row("one line", {.afterItem = "", .afterKey = ""});
        row("keys in reverse", {.reversesKeys = true});
        row("trailing commas", {.hasTrailingCommas = true});
        row("1.0 for 1", {.afterWhole = ".0"});
        row("1e0 for 1", {.afterWhole = "e0"});
        row("1.00E+0 for 1", {.afterWhole = ".00E+0"});
    }

    void everyFormGivesTheSameFile() {
        QFETCH(Style, style);
        QFETCH(bool, hasMark);
        QFETCH(QString, encoding);
        const auto& [path, text] = current();
        const std::string form = (hasMark ? byteOrderMark : "") + restyled(treeOf(text), style);
        const SideFile saved =
            must(resaved(path, encoding == "UTF-8" ? form : asUtf16(form, encoding == "UTF-16BE")));
        COMPARE_TEXT(saved.canonical, must(resaved(path, text)).canonical);
        COMPARE_TEXT(messagesOf(saved.problems), "");
    }

    void commentsAreReadWithAWarningThatSavingDropsThem() {
        const auto& [path, text] = current();
        const Style style{.afterItem = " // \"caf\xE9\", ]\r\n",
                          .afterKey = "/* } */",
                          .hasTrailingCommas = true};
        const SideFile saved = must(resaved(path, restyled(treeOf(text), style)));
        COMPARE_TEXT(saved.canonical, must(resaved(path, text)).canonical);
        COMPARE_TEXT(messagesOf(saved.problems), "The file has comments, which saving will drop.");
        QCOMPARE(saved.problems[0].column, 3);
    }

    void aLocaleWithADecimalCommaChangesNothing() {
        const Scratch folder;
        const Path letters =
            folder.write("letters", "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\n"
                                    "CHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
        const Path rules =
            folder.write("rules", "LC_NUMERIC\ndecimal_point \",\"\n"
                                  "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
        QProcess compiler;
        compiler.start("localedef", {"-c", "-f", letters.c_str(), "-i", rules.c_str(),
                                     (folder / "comma").c_str()});
        QVERIFY(compiler.waitForFinished(-1));

        const auto& [path, text] = current();
        const std::string expected = must(resaved(path, text)).canonical;
        const std::string decimals = restyled(treeOf(text), {.afterWhole = ".0"});
        const std::string before = std::setlocale(LC_NUMERIC, nullptr);
        const auto restore = qScopeGuard([&] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_NUMERIC, before.c_str());
        });
        qputenv("LOCPATH", folder.path().c_str());
        std::setlocale(LC_NUMERIC, "comma");
        QCOMPARE(std::strtod("1,5", nullptr), 1.5);
        COMPARE_TEXT(must(resaved(path, decimals)).canonical, expected);
    }

    void latin1IsRefusedAtItsFirstLetter() {
        const auto& [path, text] = current();
        const std::string latin = "{\n\"note\": \"caf\xE9 cr\xE8me\"," + text.substr(1);
        const Problem refusal = resaved(path, latin).error();
        COMPARE_TEXT(fmt::format("{}:{} {}", refusal.line, refusal.column, explain(refusal)),
                     "2:13 This is not valid JSON: the text is not saved as UTF-8. "
                     "Open it in a text editor, and save it with the encoding UTF-8.");
    }

    void aFileCutAtAnyByteIsRefusedWithItsPosition() {
        const auto& [path, text] = current();
        for (std::size_t length = 1; length < text.size(); ++length) {
            const auto cut = resaved(path, text.substr(0, length));
            QVERIFY(!cut);
            COMPARE_TEXT(cut.error().message, "The file ends before it is complete.");
            QCOMPARE(cut.error().line, lineAt(text, length));
            // A letter that is cut in two still takes its column.
            std::size_t end = length;
            while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
                ++end;
            }
            QCOMPARE(cut.error().column, columnAt(text, end));
        }
        const std::string wide = asUtf16(byteOrderMark + text, false);
        for (std::size_t length = 0; length < wide.size(); ++length) {
            const auto cut = resaved(path, wide.substr(0, length));
            QVERIFY(!cut && cut.error().line > 0);
        }
    }

    void gitConflictMarkersAreNamedAtAnyLine() {
        const std::string& path = current().path;
        const std::string text = must(resaved(path, current().text)).canonical;
        for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
            const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
            const std::string both = "<<<<<<< HEAD\n" + line + "=======\n" + line + ">>>>>>> b\n";
            const auto read = resaved(path, std::string(text).replace(start, line.size(), both));
            QVERIFY(!read);
            COMPARE_TEXT(read.error().message, "The file holds git conflict markers.");
            QCOMPARE(read.error().line, lineAt(text, start));
        }
    }

    void anyKeyGivenTwiceIsRefused() {
        const Specimen specimen(current());
        for (const JsonNode* node : specimen.nodes()) {
            if (const std::string key = toJson(node->key); !node->key.empty()) {
                COMPARE_TEXT(specimen.silenceAfter(node->keyOffset, 0, key + ": null, ",
                                                   key + " is given twice"),
                             "");
            }
        }
    }

    void anyKeyInTheWrongCaseGetsAGuess() {
        const Specimen specimen(current());
        std::string silences;
        for (const JsonNode* node : specimen.nodes()) {
            if (const std::string key = toJson(node->key); !node->key.empty()) {
                const std::string wrong = lowerCase(key) != key
                                              ? lowerCase(key)
                                              : QString::fromStdString(key).toUpper().toStdString();
                silences += specimen.silenceAfter(node->keyOffset, key.size(), wrong,
                                                  "Did you mean " + key);
            }
        }
        QVERIFY2(silences.empty(), silences.c_str());
    }

    void anyNumberOrFlagInQuotesIsPointedOut() {
        const Specimen specimen(current());
        std::string silences;
        for (const JsonNode* node : specimen.nodes()) {
            if (const std::string plain = toJson(node->value);
                node->value.number() || node->value.as<bool>()) {
                silences += specimen.silenceAfter(node->offset, plain.size(), '"' + plain + '"',
                                                  "quotes", slackFor(*node));
            }
        }
        QVERIFY2(silences.empty(), silences.c_str());
    }

    void anyValueOfTheWrongTypeIsPointedOut() {
        const Specimen specimen(current());
        std::string silences;
        for (const JsonNode* node : specimen.nodes()) {
            const std::size_t length = restyled(*node, {.afterItem = "\n"}).size();
            const char* other = node->isObject() ? "[7]" : "{\"x\": 7}";
            for (const char* wrong : {node->value.number() ? "true" : "7", other}) {
                silences += specimen.silenceAfter(node->offset, length, wrong, "", slackFor(*node));
            }
        }
        QVERIFY2(silences.empty(), silences.c_str());
    }
};

const Registered<SavedFormsTest> registered;

} // namespace
} // namespace gantry::test

#include "saved_forms_test.moc"
