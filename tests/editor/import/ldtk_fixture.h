#pragma once

#include "shared/asset/image_file.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gantry::test {

/// Writes small LDtk projects. Tiles are 16 pixels, from a sheet of four by two whose uid is 7.
struct LdtkFixture {
    /// `rows` hold an IntGrid's digits: 1 is "walls", 2 "ladder" and 3 has no name.
    static QJsonObject intGrid(const QStringList& rows) {
        QJsonArray values;
        for (const QChar digit : rows.join("")) {
            values << std::max(digit.digitValue(), 0);
        }
        return layer("Collisions", "IntGrid",
                     {{"layerDefUid", 1},
                      {"__cWid", rows[0].size()},
                      {"__cHei", rows.size()},
                      {"intGridCsv", values}});
    }
    static QJsonObject layer(const QString& name, const QString& type, const QJsonObject& more) {
        return merged(
            {{"__identifier", name}, {"__type", type}, {"__gridSize", 16}, {"__tilesetDefUid", 7}},
            more);
    }
    static QJsonObject tile(int x, int y, int index, const QJsonObject& more = {}) {
        return merged(
            {{"px", QJsonArray{x, y}}, {"src", QJsonArray{index % 4 * 16, index / 4 * 16}}}, more);
    }
    /// It stands on (`x`, `y`).
    static QJsonObject entity(const QString& type, const QString& id, int x, int y,
                              const QJsonObject& more = {}) {
        return merged({{"__identifier", type},
                       {"iid", id},
                       {"px", QJsonArray{x, y}},
                       {"__pivot", QJsonArray{0.5, 1}},
                       {"width", 16},
                       {"height", 24}},
                      more);
    }
    static QJsonObject entities(const QJsonArray& all) {
        return layer("Things", "Entities", {{"entityInstances", all}});
    }
    static QJsonObject field(const QString& name, const QString& type, const QJsonValue& value) {
        return {{"__identifier", name}, {"__type", type}, {"__value", value}};
    }
    /// Six cells by three. `layers` are from the front to the back.
    static QJsonObject level(const QString& name, const QJsonArray& layers,
                             const QJsonObject& more = {}) {
        return merged({{"identifier", name},
                       {"iid", name + "-id"},
                       {"pxWid", 96},
                       {"pxHei", 48},
                       {"layerInstances", layers}},
                      more);
    }
    static QJsonObject merged(QJsonObject object, const QJsonObject& more) {
        for (const QString& key : more.keys()) {
            object[key] = more[key];
        }
        return object;
    }

    Path write(const Path& name, const QJsonObject& content) const {
        return folder.write(name, QJsonDocument(content).toJson().toStdString());
    }
    Path writeProject(const QJsonArray& levels, const QJsonObject& more = {}) const {
        QImage sheet(64, 32, QImage::Format_ARGB32);
        sheet.fill(QColor(200, 100, 0));
        must(writePng(folder / "sheet.png", sheet));
        const QJsonObject definitions{{"tilesets", QJsonArray{tileset}},
                                      {"layers", QJsonArray{layerDefinition}},
                                      {"entities", QJsonArray{entityDefinition}}};
        return write(
            "cave.ldtk",
            merged({{"jsonVersion", "1.5.3"}, {"defs", definitions}, {"levels", levels}}, more));
    }

    Scratch folder;
    QJsonObject tileset{{"uid", 7},    {"identifier", "Rocks"}, {"relPath", "sheet.png"},
                        {"pxWid", 64}, {"pxHei", 32},           {"tileGridSize", 16}};
    QJsonObject layerDefinition{
        {"uid", 1},
        {"intGridValues", QJsonArray{QJsonObject{{"value", 2}, {"identifier", "ladder"}},
                                     QJsonObject{{"value", 1}, {"identifier", "walls"}},
                                     QJsonObject{{"value", 3}}}}};
    QJsonObject entityDefinition{{"uid", 2}};
};

} // namespace gantry::test
