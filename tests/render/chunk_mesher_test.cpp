#include "shared/asset/baked_model.h"
#include "shared/render/terrain/chunk_mesher.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gantry::test {
namespace {

Geometry mesh(const Terrain& terrain, Detail detail = Detail::Fine, GridPoint place = {}) {
    return meshChunk(Neighbourhood::around(terrain, place), *findTheme("station"), detail);
}

Bounds boundsOf(const Geometry& geometry) {
    Bounds bounds{geometry.vertices.at(0).position, geometry.vertices.at(0).position};
    for (const Vertex& vertex : geometry.vertices) {
        bounds = bounds.united({vertex.position, vertex.position});
    }
    return bounds;
}

/// The area of the triangles that lie at exactly `at` on `axis`. Those that are wound to face down
/// that axis count as negative.
float areaOnPlane(const Geometry& geometry, int axis, float at) {
    float area = 0;
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        const auto corner = [&](int index) {
            return geometry.vertices[geometry.indices[first + index]].position;
        };
        if (corner(0)[axis] == at && corner(1)[axis] == at && corner(2)[axis] == at) {
            area += glm::cross(corner(1) - corner(0), corner(2) - corner(0))[axis] / 2;
        }
    }
    return area;
}

class ChunkMesherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void frontFacesCoverExactlyTheCells() {
        const Terrain terrain = terrainOf({".R#L.", "#####"});
        QCOMPARE(areaOnPlane(mesh(terrain), 2, 0.5F), 7.0F);
        QCOMPARE(areaOnPlane(mesh(terrain, Detail::Coarse), 2, 0.5F), 7.0F);
    }

    void aLoneCellIsABoxTwoCellsDeepThatFacesOutwards() {
        const Geometry geometry = mesh(terrainOf({"#"}, {3, 4}));
        QVERIFY(boundsOf(geometry).min == glm::vec3(3, 4, -1.5F));
        QVERIFY(glm::distance(boundsOf(geometry).max, {4, 5, 0.5F}) < 0.005F);
        QCOMPARE(areaOnPlane(geometry, 0, 3), -2.0F);
        QCOMPARE(areaOnPlane(geometry, 0, 4), 2.0F);
        QCOMPARE(areaOnPlane(geometry, 1, 4), -2.0F);
        QCOMPARE(areaOnPlane(geometry, 1, 5), 2.0F);
    }

    void aSideAgainstANeighbourInAnotherChunkIsLeftOut() {
        QCOMPARE(areaOnPlane(mesh(terrainOf({".#"}, {-1, 0})), 0, 0), -2.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"##"}, {-1, 0})), 0, 0), 0.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"R#"}, {-1, 0})), 0, 0), 0.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"L#"}, {-1, 0})), 0, 0), -2.0F);
    }

    void slopesRiseTheWayTheyAreNamed() {
        QCOMPARE(areaOnPlane(mesh(terrainOf({"R"})), 0, 1), 2.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"R"})), 0, 0), 0.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"L"})), 0, 0), -2.0F);
        QCOMPARE(areaOnPlane(mesh(terrainOf({"L"})), 0, 1), 0.0F);
    }

    void aOneWayPlatformIsThinAndAtTheTop() {
        const Geometry geometry = mesh(terrainOf({"-"}));
        QVERIFY(boundsOf(geometry).min.y >= 0.75F);
        QCOMPARE(areaOnPlane(geometry, 1, 1), 2.0F);
    }

    void aLadderStandsBehindThePlaneOfPlay() {
        QVERIFY(boundsOf(mesh(terrainOf({"H"}))).max.z < 0);
    }

    void spikesGlowRedInTheLowerHalf() {
        const Geometry geometry = mesh(terrainOf({"^"}));
        QCOMPARE(boundsOf(geometry).max.y, 0.5F);
        QVERIFY(std::ranges::any_of(geometry.vertices, [](const Vertex& vertex) {
            return vertex.glow.r > 200 && vertex.glow.g < 100;
        }));
    }

    void burialIsTheDistanceToTheSurfaceEvenInAnotherChunk() {
        const ChunkCells cells(Neighbourhood::around(solidBlock({-1, -9}, {20, 33}), {0, 0}));
        QCOMPARE(cells.burial({0, 10}), 0.25F);
        QCOMPARE(cells.burial({2, 10}), 0.75F);
        QCOMPARE(cells.burial({10, 10}), 1.0F);
        QCOMPARE(cells.burial({10, 32}), 0.5F);
        QCOMPARE(cells.burial({21, 10}), 0.0F);
    }

    void aBuriedChunkIsOneRectangleFromAfar() {
        QCOMPARE(mesh(solidBlock({-8, -8}, {40, 40}), Detail::Coarse).indices.size(), 6U);
    }
};

const Registered<ChunkMesherTest> registered;

} // namespace
} // namespace gantry::test

#include "chunk_mesher_test.moc"
