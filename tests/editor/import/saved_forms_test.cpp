#include "editor/import/importers.h"
#include "tests/editor/import/map_desk.h"
#include "tests/editor/import/map_samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringEncoder>

#include <clocale>

namespace gantry::test {
namespace {

using Form = std::function<std::string(QString)>;

const std::map<std::string, std::string_view>& samples() {
    static const std::map<std::string, std::string_view> all{
        {"map.tmx", sampleTmx},     {"map.xml", sampleTmx},        {"map.tmj", sampleTmj},
        {"map.json", sampleTmj},    {"map.ldtk", sampleLdtk},      {"map.ldtk.json", sampleLdtk},
        {"a.json", sampleAseprite}, {"sets/tiles.tsx", sampleTsx}, {"sets/urn.tx", sampleTx}};
    return all;
}

/// A desk with every sample on it, as `form` saves them.
struct Saved : MapDesk {
    explicit Saved(const Form& form, const std::string& folder = "") {
        for (const auto& [name, text] : samples()) {
            paths[name] = write(folder + name, form(QString::fromUtf8(text)));
        }
        if (!folder.empty()) {
            copy_file(write("x", "").replace_filename("tiles.png"),
                      paths["map.tmx"].parent_path() / "tiles.png");
        }
    }
    Saved() : Saved(&QString::toStdString) {}

    Result<Import> prepare(const std::string& name) const {
        return prepareImport(requestFor(paths.at(name)));
    }
    /// All that importing `name` would write and say, but for the record of where it came from.
    std::string outcome(const std::string& name) const {
        const Import made = must(prepare(name));
        std::string all = warningsOf(made);
        for (const ImportedFile& file : made.files) {
            all += file.path.ends_with(".import.json") ? "" : file.path + '\n' + file.bytes;
        }
        return all;
    }
    void change(const std::string& name, const QString& from, const QString& to) const {
        QString text = QString::fromUtf8(samples().at(name));
        QVERIFY2(text.contains(from), qPrintable(from));
        write(name, text.replace(text.indexOf(from), from.size(), to).toStdString());
    }

    std::map<std::string, Path> paths;
};

Form encodedAs(QStringConverter::Encoding encoding, QStringConverter::Flags flags) {
    return [=](const QString& text) {
        return QByteArray(QStringEncoder(encoding, flags)(text)).toStdString();
    };
}

Form replacing(const QString& pattern, const QString& with) {
    return
        [=](QString text) { return text.replace(QRegularExpression(pattern), with).toStdString(); };
}

const std::map<QString, Form>& forms() {
    constexpr auto mark = QStringConverter::Flag::WriteBom;
    // Whole numbers that stand alone, but not those of an XML declaration or within a name.
    const QString number = R"((?<=[\[,\n]|: |=')(\d+)(?=[,'<}\]]))";
    static const std::map<QString, Form> all{
        {"byte-order mark", encodedAs(QStringConverter::Utf8, mark)},
        {"UTF-16", encodedAs(QStringConverter::Utf16LE, mark)},
        {"UTF-16, big end first", encodedAs(QStringConverter::Utf16BE, mark)},
        {"UTF-16 with no mark", encodedAs(QStringConverter::Utf16LE, {})},
        {"UTF-8 that claims to be UTF-16", replacing("UTF-8", "utf-16")},
        {"CRLF", replacing("\n", "\r\n")},
        {"empty lines first", replacing("^", "\n\n")},
        {"JSON comments", replacing(R"((^|\[)(?=[{\d]))", "\\1/* <map> 'data': [1] */ // {\n")},
        {"XML comments", replacing(R"((?<=[?']>))", "<!-- {'layers': 1} -->")},
        {"trailing commas", replacing(R"((?=[\]}]))", ",")},
        {"1.0", replacing(number, "\\1.0")},
        {"1e0", replacing(number, "\\1e0")},
        {"backslashes", [](QString text) {
             const QString slash = text.startsWith('<') ? "\\" : "\\\\";
             return text.replace("sets/", "sets" + slash)
                 .replace("../", ".." + slash)
                 .toStdString();
         }}};
    return all;
}

constexpr std::array importable{"map.tmx",  "map.xml",       "map.tmj", "map.json",
                                "map.ldtk", "map.ldtk.json", "a.json"};

QString placeOf(const Problem& problem) {
    return QString("%1:%2").arg(Path(problem.file).filename().c_str()).arg(problem.line);
}

class SavedFormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCleanSamplesMeanWhatTheySay() {
        const Saved desk;
        QCOMPARE(desk.outcome("map.tmj"), desk.outcome("map.tmx"));
        const Document level = desk.read(must(desk.import(desk.paths.at("map.tmj"))).levels.at(0));
        QCOMPARE(artRows(level, "layer-1", 3, 2), ". . . / 0 1 2");
        QCOMPARE(level.entities.at("object-2").name, "Ürn");
        QCOMPARE(fieldsOf(level, "object-1", "Properties"),
                 "{'shape': 'point', 'values': [{'name': 'note', 'value': 'one\\ntwo'}, "
                 "{'link': 'object-2', 'name': 'to', 'value': 'object-2'}]}");
        const Document other = desk.read(must(desk.import(desk.paths.at("map.ldtk"))).levels.at(0));
        QCOMPARE(terrainRows(other, 3, 2), ".../###");
    }

    void everyFormGivesTheSame_data() {
        QTest::addColumn<QString>("form");
        for (const auto& [name, form] : forms()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    void everyFormGivesTheSame() {
        QFETCH(const QString, form);
        const Saved clean;
        const Saved odd(forms().at(form));
        QVERIFY(std::ranges::any_of(importable, [&](const char* name) {
            return readFile(clean.paths.at(name)) != readFile(odd.paths.at(name));
        }));
        for (const char* name : importable) {
            QCOMPARE(odd.outcome(name), clean.outcome(name));
        }
    }

    void foldersAndLocalesChangeNothing() {
        const Saved clean;
        const std::string usual = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&, before = QLocale()] {
            std::setlocale(LC_ALL, usual.c_str());
            QLocale::setDefault(before);
        });
        for (const char* name : importable) {
            const std::string wanted = clean.outcome(name);
            // Where the system has no such locale, Qt's is still tried.
            std::setlocale(LC_ALL, "de_DE.UTF-8");
            QLocale::setDefault(QLocale::German);
            QCOMPARE(Saved(&QString::toStdString, "Rafał/уровень 1/").outcome(name), wanted);
            std::setlocale(LC_ALL, usual.c_str());
        }
    }

    void xmlIsReadInTheEncodingThatItNames() {
        const MapDesk desk;
        const std::string map =
            tmx(1, 1, "<objectgroup>\n<object id='1' name='Caf\xe9'/></objectgroup>");
        QCOMPARE(desk.level("<?xml version='1.0' encoding='ISO-8859-1'?>" + map)
                     .entities.at("object-1")
                     .name,
                 "Café");
        const Problem refusal = desk.import(desk.write("map.tmx", map)).error();
        QCOMPARE(formatProblem(refusal).substr(refusal.file.size(), 44),
                 ":2:25: error: The text is not saved as UTF-8");
    }

    void aFileCutAtAnyByteIsRefusedWithItsPlace() {
        const Saved desk;
        for (const auto& [name, text] : samples()) {
            const std::string source = name.starts_with("sets/") ? "map.tmx" : name;
            const ImportRequest request = desk.requestFor(desk.paths.at(source));
            for (std::size_t size = text.size(); size-- > 0;) {
                resize_file(desk.paths.at(name), size);
                const auto import = prepareImport(request);
                const QByteArray cut = QByteArray(name.c_str()) + ' ' + QByteArray::number(size);
                QVERIFY2(!import, cut);
                QCOMPARE(import.error().file, desk.paths.at(name).string());
                QVERIFY2(import.error().line > 0 && import.error().column > 0, cut);
            }
            desk.write(name, std::string(text));
        }
    }

    void conflictMarkersAreNamed() {
        for (const auto& [name, text] : samples()) {
            const Saved desk;
            desk.change(name, "\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
            const Problem refusal =
                desk.prepare(name.starts_with("sets/") ? "map.tmx" : name).error();
            QCOMPARE(refusal.message, "The file holds git conflict markers.");
            QCOMPARE(placeOf(refusal), QString(Path(name).filename().c_str()) + ":2");
        }
    }

    void whatIsAmbiguousIsSaidWithItsPlace_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* file, const char* from, const char* to, const char* said) {
            QTest::addRow("%s %s", file, to) << file << from << to << said;
        };
        row("map.tmx", "x='8.5'", "x='1' x='2'", "9: error: This is not valid XML");
        row("map.tmx", "x='8.5'", "x='8,5'", "9: error: The object's 'x' is '8,5'");
        row("map.tmx", "visible='1'", "visible='no'", "4: error: The layer's 'visible' is 'no'");
        row("map.tmx", "visible=", "Visible=",
            "4: warning: The layer's 'Visible' is not known, and "
            "is left out. Did you mean 'visible'?");
        row("map.tmx", "id='2' t", "id='1' t", "14: warning: Several objects have the id 1.");
        row("map.tmx", "id='2' n", "id='1' n", "8: warning: The layer 'Вещи' has the id of");
        row("map.tmx", "name='to'", "name='note'",
            "12: warning: The property 'note' is given twice");
        row("map.tmx", "'object' value='2'", "'bool' value='yes'",
            "12: warning: The property 'to' is not a valid 'bool'");
        row("map.tmx", "</layer>", "<data/></layer>", "7: warning: The layer has 'data' twice");
        row("map.tmx", "tsx'/>", "tsx'/><tileset firstgid='1'/>", "3: warning: Several tilesets");
        row("map.tmj", "'x': 8.5", "'x': 1, 'x': 2", "8: error: The key 'x' is given twice");
        row("map.tmj", "'x': 8.5", "'x': '8.5'", "8: warning: 'x' should be a number");
        row("map.tmj", "'x': 8.5", "'x': [8.5]", "8: error: 'x' must be a number, not a list");
        row("map.tmj", "'x': 8.5", "'x': null", "8: warning: 'x' is null");
        row("map.tmj", "'x': 8.5", "'x': true", "8: error: The object's 'x' is 'true'");
        row("map.tmj", "'x': 8.5", "'ellipse': 1", "8: error: 'ellipse' must be true or false");
        row("map.tmj", "'x': 8.5", "'polygon': [{}]", "8: error: Each point needs");
        row("map.tmj", "1,2,3", "'1',2,3", "6: warning: 'data' should be a number");
        row("map.tmj", "1,2,3", "1.5,2,3", "5: error: '1.5' is not the number of a tile");
        row("map.tmj", "'objects': [", "'objects': 1, 'a': [",
            "7: error: 'objects' must be a list");
        row("map.tmj", "'objects': [", "'objects': [7,", "7: error: Each object must be an object");
        row("map.tmj", "'tilelayer'", "'tiles'",
            "5: warning: The layer 'Ground' is of the unknown");
        row("map.ldtk", "'pxWid': 48", "'pxWid': '48'", "4: error: 'pxWid' must be a whole number");
        row("map.ldtk", "'iid': 'a'", "'iid': 'a', 'iid': 'c'", "4: error: The key 'iid' is given");
        row("map.ldtk", "'visible'", "'Visible'", "10: warning: 'Visible' is read as 'visible'");
        row("map.ldtk", "1}]}]}", "1}]}, {'__identifier': 'X', 'iid': 'b', 'px': [0, 0]}]}",
            "8: warning: Several entities have the id 'b'");
        row("map.ldtk", "32}]", "32}, {'uid': 1}]", "3: warning: Several tilesets have the uid 1");
        row("map.ldtk", "1,1,1", "1,1,99999999999", "10: error: The IntGrid has a value over");
        row("a.json", "'w': 16", "'w': '16'", "3: error: 'w' must be a whole number");
        row("a.json", "'meta': {", "'meta': 1, 'a': {", "5: error: 'meta' must be an object");
        row("a.json", "map 10", "map 9", "4: error: The key 'map 9.png' is given twice");
        row("a.json", "map 10", "map 8", "2: warning: The frames are out of order");
    }
    void whatIsAmbiguousIsSaidWithItsPlace() {
        QFETCH(const QString, file);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, said);
        const Saved desk;
        desk.change(file.toStdString(), from, to);
        const auto import = desk.prepare(file.toStdString());
        QString lines;
        for (const Problem& problem : import ? import->warnings : Problems{import.error()}) {
            lines += placeOf(problem) + ": " + severityName(problem.severity) + ": " +
                     QString(explain(problem).c_str()).replace('"', '\'') + '\n';
        }
        QVERIFY2(lines.contains(file + ':' + said), qPrintable(lines));
    }

    void framesWhoseKeysWereSortedKeepTheirOrder() {
        const Saved desk;
        const QStringList lines = QString::fromUtf8(sampleAseprite).split('\n');
        const std::string wanted = desk.outcome("a.json");
        desk.change("a.json", lines[2] + '\n' + lines[3],
                    lines[3].chopped(2) + ",\n" + lines[2].chopped(1) + "},");
        QVERIFY(desk.outcome("a.json").ends_with(wanted));
    }
};

const Registered<SavedFormsTest> registered;

} // namespace
} // namespace gantry::test

#include "saved_forms_test.moc"
