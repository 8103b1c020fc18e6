// Times Figure on 10,000 polygons of several kinds, from adding the first to holding the 800x600 picture, and then
// the `rubik` command on a GIF of 100 frames. Each figure is the median of five runs.
//
// Arguments: a polygon count in place of 10,000, and a folder in which to keep the pictures.
#include "Timing.h"

#include <koro/Commons/Math/Random.h>
#include <koro/Modules/Figure/Figure.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <vector>

using namespace koro;

namespace
{

using Polygons = std::vector<std::vector<Vector3>>;

template <typename Work>
double TimeMilliseconds(const Work& work)
{
    return GetMedian(Sample({}, [&] { return TimeMs(work); }));
}

/// Quads over a surface whose two parameters run from 0 to 1.
template <typename Surface>
Polygons MakeSurface(int columns, int rows, const Surface& surface)
{
    const auto at = [&](int column, int row) {
        return surface(float(column) / float(columns), float(row) / float(rows));
    };
    Polygons quads;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            quads.push_back({at(column, row), at(column, row + 1), at(column + 1, row + 1), at(column + 1, row)});
    return quads;
}

Polygons MakeSphere(int count)
{
    const int side = static_cast<int>(std::sqrt(count));
    return MakeSurface(side, side, [](float u, float v) {
        const float radius = Sin(Degrees(180) * v);
        return Vector3{radius * Cos(Degrees(360) * u), -Cos(Degrees(180) * v), radius * Sin(Degrees(360) * u)};
    });
}

/// A knotted tube of bent quads, which hides itself and passes through itself as real models do.
Polygons MakeKnot(int count)
{
    const int around = static_cast<int>(std::sqrt(count) / 4);
    const auto path = [](float u) {
        const Angle t = Degrees(360) * u;
        return Vector3{Sin(t) + 2 * Sin(2 * t), Cos(t) - 2 * Cos(2 * t), -0.6f * Sin(3 * t)};
    };
    return MakeSurface(count / around, around, [&](float u, float v) {
        const Vector3 ahead = Normalize(path(u + 1e-3f) - path(u - 1e-3f));
        const Vector3 side = Normalize(Cross(ahead, Vector3::UnitZ()));
        return path(u) + Quaternion(ahead, Degrees(-360) * v) * side * 0.7f;
    });
}

/// Long thin triangles that all meet in a point.
Polygons MakeCone(int count)
{
    return MakeSurface(count, 1, [](float u, float v) {
        return Vector3{(1 - v) * Cos(Degrees(360) * u), v, (1 - v) * Sin(Degrees(360) * u)};
    });
}

/// A ball that one large square passes through.
Polygons MakeSlicedSphere(int count)
{
    Polygons polygons = MakeSphere(count);
    polygons.push_back({{-1, -1, -0.3f}, {-1, 1, 0.1f}, {1, 1, 0.3f}, {1, -1, -0.1f}});
    return polygons;
}

/// Each corner lies anywhere in a cube of side `size`, and those cubes lie anywhere in a cube of side 1.
Polygons MakeSoup(int count, float size)
{
    Random random(1);
    const auto inCube = [&](float side) { return random.InBox({}, Vector3::One()) * side; };
    Polygons triangles;
    for (int i = 0; i < count; ++i)
    {
        const Vector3 at = inCube(1 - size);
        triangles.push_back({at + inCube(size), at + inCube(size), at + inCube(size)});
    }
    return triangles;
}

Figure MakeFigure(const Polygons& polygons)
{
    Random random(2);
    Figure figure;
    for (const std::vector<Vector3>& polygon : polygons)
        figure.AddPolygon(polygon,
                          {.color = Color::FromHsv(Degrees(random.Float(0, 360)), 0.5f, 1), .bothSides = true});
    return figure;
}

}  // namespace

int main(int argc, char** argv)
{
    const int count = std::max(argc > 1 ? std::atoi(argv[1]) : 10'000, 100);
    const std::pair<const char*, Polygons> scenes[] = {
        {"sphere", MakeSphere(count)},    {"sliced", MakeSlicedSphere(count)},   {"knot", MakeKnot(count)},
        {"cone", MakeCone(count)},        {"soup-small", MakeSoup(count, 0.1f)}, {"soup-medium", MakeSoup(count, 0.3f)},
        {"soup-full", MakeSoup(count, 1)}};
    std::printf("%-12s %9s %9s %9s %9s\n", "both sides", "polygons", "image ms", "SVG ms", "SVG kB");
    for (const auto& scene : scenes)
    {
        if (!IsWanted(scene.first)) continue;
        std::string svg;
        const double imageTime = TimeMilliseconds([&] { MakeFigure(scene.second).ToImage(); });
        const double svgTime = TimeMilliseconds([&] { svg = MakeFigure(scene.second).ToSvg(); });
        std::printf("%-12s %9zu %9.1f %9.1f %9zu\n", scene.first, scene.second.size(), imageTime, svgTime,
                    svg.size() / 1000);
        if (argc < 3) continue;
        for (const char* extension : {".png", ".svg"})
            MakeFigure(scene.second).Save(std::string(argv[2]) + "/" + scene.first + extension);
    }

    if (!IsWanted("rubik")) return 0;
    const std::filesystem::path gif = std::filesystem::temp_directory_path() / "koro-figures-bench.gif";
    const std::string command = '"' + std::filesystem::path(argv[0]).replace_filename("rubik").string() +
                                R"(" "R U R' U2 F D' L B2 M E'" --frames 100 --size 300x300 --out ")" + gif.string() +
                                '"';
    bool hasFailed = false;
    const double time = TimeMilliseconds([&] { hasFailed = hasFailed || std::system(command.c_str()) != 0; });
    if (hasFailed) return 1;
    std::printf("rubik, 100 frames of 300x300, whole process: %.1f ms, %zu kB\n", time,
                static_cast<std::size_t>(std::filesystem::file_size(gif) / 1000));
    std::filesystem::remove(gif);
}
