#include "shared/script/search.h"
#include "tests/script/scripted_level.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <random>

namespace gantry::test {
namespace {

std::string drawFrom(std::mt19937& random, const std::vector<std::string>& pieces, unsigned most) {
    std::string text;
    for (auto left = random() % (most + 1); left > 0; --left) {
        text += pieces[random() % pieces.size()];
    }
    return text;
}

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A rehearsal that took another way than Lua's matcher could miss its work.
    void aRehearsalFindsWhatLuaFinds() {
        const std::vector<std::string> items{
            "a",    "b", "1", ".", "%a",   "%D",    "%s",   "%(",     "[ab]", "[^a]", "[]a-b]",
            "*",    "+", "-", "?", "(a*)", "(.)",   "()",   "(",      ")",    "%1",   "%2",
            "%b()", "$", "[", "%", "%z",   "%f[a]", "%baa", "[%d%-]", "]"};
        std::mt19937 random(7);
        int compared = 0;
        for (int batch = 0; batch < 20; ++batch) {
            std::string body;
            QStringList rehearsed;
            for (int count = 0; count < 150; ++count) {
                const std::string text = drawFrom(random, {"a", "a", "b", "1", " ", "(", ")"}, 12);
                const std::string pattern = drawFrom(random, items, 5);
                body += "print(select(3, pcall(string.gsub, '" + text + "', '" + pattern +
                        "', '')) or 'fault') ";
                const script::Search search{.text = text, .pattern = pattern, .mostMatches = 99};
                rehearsed << QString::number(script::rehearse(search, 1'000'000).matches);
            }
            const QStringList found = ScriptedGame(updating(body)).hold("1").printed.split('|');
            QCOMPARE(found.size(), rehearsed.size());
            for (qsizetype index = 0; index < found.size(); ++index) {
                if (found[index] != "fault") {
                    QCOMPARE(rehearsed[index], found[index]);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 2000);
    }

    void aLongTextIsReadPieceByPieceWithinTheLimits() {
        ScriptedGame game(updating(
            "local text, sum, at = ('12,3;'):rep(4000), 0, 1 "
            "for i = 1, #text do sum = sum + (text:sub(i, i) == ';' and text:byte(i) or 0) end "
            "while at < #text do local a, b, c = text:match('^(.-),(.-);()', at) "
            "sum = sum + a * b at = text:find(';', at, true) + 1 end "
            "for _, code in utf8.codes(text) do sum = sum + 1 end print(sum)"));
        QCOMPARE(game.hold("1").errors(), "");
        QCOMPARE(game.printed, QString::number(4000 * (';' + 36 + 5)));
    }
};

const Registered<SearchTest> registered;

} // namespace
} // namespace gantry::test

#include "search_test.moc"
