// How long a model takes to load: Assimp alone, Koro with an empty cache, and Koro with a full one.
//
//     bench-loading            generates a small and a 250,000-triangle model, each as OBJ and as glTF
//     bench-loading FILE...    times those files
//
// "Assimp" is the least that makes a file drawable: Triangulate and JoinIdenticalVertices. "Bare" is Assimp with no
// step at all. Neither decodes a texture or makes detail levels, and Koro's times include both.
#include "Timing.h"

#include <koro/Commons/Core/Detail/File.h>
#include <koro/Commons/Import/ImportModel.h>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>

using namespace koro;

namespace
{

namespace fs = std::filesystem;

/// A bumpy ring of 2 * around * across triangles.
MeshData MakeRing(std::uint32_t around, std::uint32_t across)
{
    MeshData ring;
    for (std::uint32_t i = 0; i <= around; ++i)
    {
        for (std::uint32_t j = 0; j <= across; ++j)
        {
            const Vector2 uv{static_cast<float>(i) / static_cast<float>(around),
                             static_cast<float>(j) / static_cast<float>(across)};
            const Quaternion turn(Vector3::UnitY(), Degrees(360) * uv.x);
            const Vector3 normal = turn * Quaternion(Vector3::UnitZ(), Degrees(360) * uv.y) * Vector3::UnitX();
            ring.positions.push_back(turn * Vector3::UnitX() + normal * (0.3f + 0.02f * Sin(Degrees(360 * 12) * uv.x)));
            ring.normals.push_back(normal);
            ring.uvs.push_back(uv);
            const std::uint32_t a = i * (across + 1) + j;
            const std::uint32_t b = a + across + 1;
            if (i < around && j < across) ring.indices.insert(ring.indices.end(), {a, b, b + 1, a, b + 1, a + 1});
        }
    }
    return ring;
}

void WriteObj(const std::string& path, const MeshData& mesh)
{
    std::string text;
    for (const Vector3& v : mesh.positions) text += fmt::format("v {:f} {:f} {:f}\n", v.x, v.y, v.z);
    for (const Vector2& v : mesh.uvs) text += fmt::format("vt {:f} {:f}\n", v.x, v.y);
    for (const Vector3& v : mesh.normals) text += fmt::format("vn {:.4f} {:.4f} {:.4f}\n", v.x, v.y, v.z);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
    {
        text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", mesh.indices[i] + 1, mesh.indices[i + 1] + 1,
                            mesh.indices[i + 2] + 1);
    }
    WriteFileAtomically(path, text);
}

void WriteGltf(const std::string& path, const MeshData& mesh)
{
    std::string buffer;
    std::vector<std::string> views;
    std::vector<std::string> accessors;
    const auto add = [&](const auto& items, const char* type, int componentType) {
        const std::size_t size = std::span(items).size_bytes();
        accessors.push_back(fmt::format(R"({{"bufferView":{},"type":"{}","componentType":{},"count":{}}})",
                                        views.size(), type, componentType, items.size()));
        views.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", buffer.size(), size));
        buffer.append(reinterpret_cast<const char*>(items.data()), size);
    };
    add(mesh.positions, "VEC3", 5126);
    add(mesh.normals, "VEC3", 5126);
    add(mesh.uvs, "VEC2", 5126);
    add(mesh.indices, "SCALAR", 5125);
    WriteFileAtomically(path + ".bin", buffer);
    WriteFileAtomically(path,
                        fmt::format(R"({{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2}},"indices":3}}]}}],
        "buffers":[{{"uri":"{}.bin","byteLength":{}}}],"bufferViews":[{}],"accessors":[{}]}})",
                                    ToUtf8(ToPath(path).filename()), buffer.size(), fmt::join(views, ","),
                                    fmt::join(accessors, ",")));
}

/// The median, in milliseconds, of at least five runs and a third of a second. `prepare` is not timed.
double Time(
    const std::function<void()>& run, const std::function<void()>& prepare = [] {})
{
    return GetMedian(Sample({.totalMs = 333}, [&] { return prepare(), TimeMs(run); }));
}

void Measure(const std::string& path, const std::string& cacheFolder)
{
    if (!IsWanted(ToUtf8(ToPath(path).filename()))) return;
    const auto timeAssimp = [&path](unsigned int steps) {
        return Time([&] {
            if (Assimp::Importer().ReadFile(path, steps) == nullptr)
                throw std::runtime_error("Assimp cannot read " + path);
        });
    };
    std::size_t triangles = 0;
    const auto load = [&] {
        TextureStore textures;
        ModelCache cache(cacheFolder);
        const ModelRef model = ImportModel(path, textures, cache);
        triangles = 0;
        for (const ModelPart& part : model->parts) triangles += part.mesh->levels[0].indexCount / 3;
    };
    const double bare = timeAssimp(0);
    const double assimp = timeAssimp(aiProcess_Triangulate | aiProcess_JoinIdenticalVertices);
    const double cold = Time(load, [&] { fs::remove_all(ToPath(cacheFolder)); });
    const double warm = Time(load);
    fmt::print("{:<24.24} {:>9} {:>9.2f} {:>9.2f} {:>9.2f} {:>9.3f} {:>11.2f} {:>11.1f}\n",
               ToUtf8(ToPath(path).filename()), triangles, bare, assimp, cold, warm, cold / assimp, assimp / warm);
}

void MeasureAll(std::vector<std::string> paths, const std::string& folder)
{
    if (paths.empty())
    {
        for (const auto& [name, ring] : {std::pair("small", MakeRing(25, 20)), std::pair("large", MakeRing(500, 250))})
        {
            WriteObj(paths.emplace_back(fmt::format("{}/{}.obj", folder, name)), ring);
            WriteGltf(paths.emplace_back(fmt::format("{}/{}.gltf", folder, name)), ring);
        }
    }
    fmt::print("{:<24} {:>9} {:>9} {:>9} {:>9} {:>9} {:>11} {:>11}\n", "file", "triangles", "bare ms", "Assimp ms",
               "cold ms", "warm ms", "cold/Assimp", "Assimp/warm");
    for (const std::string& path : paths) Measure(ToUtf8(fs::absolute(ToPath(path))), folder + "/cache");
}

}  // namespace

int main(int argc, char** argv)
{
    const fs::path folder = fs::temp_directory_path() / fmt::format("koro-loading-{:x}", std::random_device()());
    int status = 0;
    try
    {
        MeasureAll({argv + 1, argv + argc}, ToUtf8(folder));
    }
    catch (const std::exception& error)
    {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    fs::remove_all(folder);
    return status;
}
