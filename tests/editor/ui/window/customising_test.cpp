#include "editor/ui/common/scheme.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/window/dock_layout.h"
#include "editor/ui/window/keymap.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

#include <cmath>

namespace gantry::test {
namespace {

Dock& dockOf(const QWidget& window, const QString& title) {
    return *window.findChild<DockLayout*>()->find(title);
}

bool isInFront(const QWidget& window, const QString& title) {
    QCoreApplication::processEvents();
    return dockOf(window, title).widget()->layout()->itemAt(0)->widget()->isVisible();
}

QAction& command(const QWidget& window, const QString& id) {
    return *window.findChild<QAction*>(id);
}

/// The editor as its program starts it, with the preferences in `file`.
struct Started : Themed {
    explicit Started(const Path& file) {
        preferencesOf(editor).keepIn(file);
        window = std::make_unique<MainWindow>(editor);
        window->show();
        waitUntilShown(*window);
    }

    Editor editor;
    std::unique_ptr<MainWindow> window;
};

/// As WCAG 2 defines it.
double contrast(QColor one, QColor other) {
    const auto light = [](QColor colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

QString spokenName(QWidget& control) {
    return QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name);
}

class CustomisingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void panelsCloseFloatComeBackAndAreReset() {
        Designer designer;
        const MainWindow& window = designer.window;
        // Qt shares out a dock's pixels a little differently once the window shows.
        const auto isAsItWas = [&, first = designer.scene().size()] {
            const QSize change = designer.scene().size() - first;
            return change.width() == 0 && std::abs(change.height()) <= 2;
        };
        QVERIFY(isInFront(window, "Library") && !isInFront(window, "History"));
        QCOMPARE(dockOf(window, "Library").titleBarWidget()->height(), 0);

        designer.press(Qt::Key_8, Qt::AltModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "history");
        QVERIFY(QApplication::focusWidget()->findChild<QWidget*>("focus ring"));
        command(window, "close-panel").trigger();
        QVERIFY(dockOf(window, "History").isHidden());
        QCOMPARE(QApplication::focusWidget(), &designer.scene());
        designer.press(Qt::Key_5, Qt::AltModifier);
        Q_EMIT designer.editor.panelRequested("History");
        QCOMPARE(QApplication::focusWidget(), &designer.scene());
        QVERIFY(isInFront(window, "History") && !isInFront(window, "Library"));

        designer.press(Qt::Key_F11, Qt::ShiftModifier);
        QTRY_COMPARE(designer.scene().width(), window.width());
        designer.press(Qt::Key_F11, Qt::ShiftModifier);
        QTRY_VERIFY(isAsItWas());

        dockOf(window, "Inspector").close();
        dockOf(window, "Problems").setFloating(true);
        QTRY_VERIFY(dockOf(window, "Problems").titleBarWidget()->height() > 0);
        command(window, "reset-layout").trigger();
        QTRY_VERIFY(isAsItWas());
        QVERIFY(isInFront(window, "Library") && !dockOf(window, "Problems").isFloating());
    }

    void theLayoutThemeAndKeysOutlastARestart() {
        const Scratch folder;
        {
            Started first(folder / "editor.json");
            first.window->resize(1111, 666);
            first.window->addDockWidget(Qt::RightDockWidgetArea, &dockOf(*first.window, "Layers"));
            dockOf(*first.window, "History").close();
            dockOf(*first.window, "Problems").toggleFloating();
            command(*first.window, "light-theme").trigger();
            preferencesOf(first.editor).set(shortcutsKey, QJsonObject{{"play", QJsonArray{"F12"}}});
            QVERIFY(first.window->close());
        }
        const Started second(folder / "editor.json");
        const MainWindow& window = *second.window;
        QCOMPARE(window.size(), QSize(1111, 666));
        QCOMPARE(window.dockWidgetArea(&dockOf(window, "Layers")), Qt::RightDockWidgetArea);
        QVERIFY(dockOf(window, "History").isHidden());
        QTRY_VERIFY(dockOf(window, "Problems").isVisible());
        QVERIFY(dockOf(window, "Problems").isFloating());
        QVERIFY(window.palette().window().color().lightness() > 200);
        QVERIFY(command(window, "light-theme").isChecked());
        QCOMPARE(command(window, "play").shortcut(), QKeySequence(Qt::Key_F12));
    }

    void aPanelThatIsNewerThanTheLayoutJoinsItsGroup() {
        const Scratch folder;
        {
            Started older(folder / "editor.json");
            QMainWindow& window = *older.window;
            window.removeDockWidget(&dockOf(window, "Problems"));
            dockOf(window, "Problems").setObjectName("a panel that has since gone");
            QVERIFY(window.close());
            preferencesOf(older.editor).update("layout", [](const QJsonValue& kept) {
                QJsonObject layout = kept.toObject();
                QVariantList titles = layout.value("panels").toArray().toVariantList();
                titles.removeAll(QVariant("Problems"));
                layout["panels"] = QJsonArray::fromVariantList(titles);
                return layout;
            });
        }
        const Started newer(folder / "editor.json");
        Dock* problems = &dockOf(*newer.window, "Problems");
        QVERIFY(!problems->isHidden());
        QVERIFY(newer.window->tabifiedDockWidgets(&dockOf(*newer.window, "Library"))
                    .contains(problems));
    }

    void theEditorStartsWithDamagedSettings_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isSetAside");
        QTest::newRow("cut short") << QByteArray("{'format': 'gantry-editor-pre") << true;
        QTest::newRow("wrong values")
            << QByteArray(
                   "{'format': 'gantry-editor-preferences', 'version': 1, 'theme': 3, 'layout': "
                   "{'docks': 'AAAA/wAAAAD9', 'window': []}, 'shortcuts': {'play': 5, 'x': [1]}}")
            << false;
    }

    void theEditorStartsWithDamagedSettings() {
        QFETCH(QByteArray, text);
        QFETCH(bool, isSetAside);
        const Scratch folder;
        const Started started(folder.write("editor.json", text.replace('\'', '"').toStdString()));
        QCOMPARE(exists(folder / "editor.json.damaged"), isSetAside);
        QVERIFY(isInFront(*started.window, "Library") && isInFront(*started.window, "Inspector"));
        QCOMPARE(command(*started.window, "play").shortcut(), QKeySequence(Qt::Key_F5));
    }

    void aShortcutIsRecordedTakenFromAnotherAndReset() {
        Designer designer;
        const MainWindow& window = designer.window;
        command(window, "shortcuts").trigger();
        auto& dialog = designer.find<QDialog>("shortcuts dialog");
        QVERIFY(QTest::qWaitForWindowActive(&dialog, patienceMs));
        auto& list = designer.find<QTreeWidget>("shortcuts");
        const QAbstractItemModelTester tester(list.model());
        const auto& status = designer.find<QLabel>("shortcut status");
        designer.type("reset lay");
        QCOMPARE(list.currentItem()->text(0), "Reset layout");

        designer.click(designer.find<QPushButton>("Change keys"));
        QTest::keyClick(&list, Qt::Key_F, Qt::AltModifier);
        QVERIFY(status.text().startsWith("Alt+F opens the File menu."));
        QTest::keyClick(&list, Qt::Key_F5);
        QCOMPARE(status.text(), "F5 is used by “Play”.");
        QCOMPARE(command(window, "play").shortcut(), QKeySequence(Qt::Key_F5));
        designer.click(designer.find<QPushButton>("Use it here instead"));
        QVERIFY(command(window, "play").shortcut().isEmpty());
        QVERIFY(!command(window, "play").toolTip().contains("F5"));
        QVERIFY(command(window, "reset-layout").toolTip().contains("(F5)"));

        designer.click(designer.find<QPushButton>("Add keys"));
        QTest::keyClick(&list, Qt::Key_F12, Qt::ControlModifier);
        QCOMPARE(list.currentItem()->text(2), "F5, Ctrl+F12");
        dockOf(window, "Layers").close();
        designer.press(Qt::Key_F12, Qt::ControlModifier);
        QVERIFY(isInFront(window, "Layers"));

        designer.click(designer.find<QPushButton>("Reset"));
        QCOMPARE(command(window, "play").shortcut(), QKeySequence(Qt::Key_F5));
        designer.click(designer.find<QPushButton>("Change keys"));
        QTest::keyClick(&list, Qt::Key_F12, Qt::ControlModifier);
        designer.onDialog([](QDialog& question) {
            dynamic_cast<QMessageBox&>(question).buttons().first()->click();
        });
        designer.click(designer.find<QPushButton>("Reset all"));
        QVERIFY(command(window, "reset-layout").shortcut().isEmpty());
    }

    void noTwoCommandsStartWithTheSameKeys() {
        QMap<QKeySequence, QString> owners;
        for (const ActionRow& row : actionTable()) {
            QCOMPARE(defaultKeys(row).size(), row.keys.size());
            for (const QKeySequence& key : defaultKeys(row)) {
                QVERIFY2(!owners.contains(key), qPrintable(row.id + " and " + owners.value(key)));
                owners[key] = row.id;
            }
        }
    }

    void textStandsOutInBothThemes() {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            const Scheme& scheme = schemeOf(theme);
            for (const QRgb ground : {scheme.window, scheme.field, scheme.card, scheme.button}) {
                for (const QRgb ink : {scheme.text, scheme.dimText, scheme.accent, scheme.warning,
                                       scheme.error, scheme.playing}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(QColor(ink).name() + " on " + QColor(ground).name()));
                }
            }
            QVERIFY(contrast(scheme.text, scheme.selection) >= 4.5);
            QVERIFY(contrast(Qt::white, scheme.primary) >= 4.5);
        }
    }

    void tabReachesEveryControlAndEachHasAName() {
        Designer designer;
        QStringList faults;
        const auto walk = [&] {
            QCoreApplication::processEvents();
            designer.scene().setFocus();
            QSet<QWidget*> reached;
            while (!reached.contains(QApplication::focusWidget())) {
                reached << QApplication::focusWidget();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
            for (QWidget* control : designer.window.findChildren<QWidget*>()) {
                if (!control->isVisible() || !control->isEnabled() || control->focusProxy() ||
                    !(control->focusPolicy() & Qt::TabFocus)) {
                    continue;
                }
                const QString which =
                    QString("%1 '%2' in '%3'")
                        .arg(control->metaObject()->className(), control->objectName(),
                             control->parent()->objectName());
                if (!reached.contains(control)) {
                    faults << "Tab does not reach " + which;
                }
                if (control->accessibleName().isEmpty() && spokenName(*control).isEmpty()) {
                    faults << "No name for " + which;
                }
            }
        };
        walk();
        // Between them, these have every kind of field.
        for (const char* prefab : {"builtin:player", "builtin:mothership", "builtin:lift",
                                   "builtin:switch", "builtin:light", "builtin:sign"}) {
            designer.editor.edit("Place",
                                 [&](Transaction& edit) { edit.entity(prefab).prefab = prefab; });
            designer.editor.level().select({prefab});
            walk();
        }
        for (const Panel& panel : panelTable()) {
            Q_EMIT designer.editor.panelRequested(panel.title);
            walk();
        }
        command(designer.window, "add-art-layer").trigger();
        Q_EMIT designer.editor.panelRequested("Tiles");
        walk();
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

const Registered<CustomisingTest> registered;

} // namespace
} // namespace gantry::test

#include "customising_test.moc"
