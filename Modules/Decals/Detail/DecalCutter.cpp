#include <koro/Modules/Decals/Detail/DecalCutter.h>

#include <algorithm>

namespace koro
{

DecalCutter::DecalCutter(const Affine& worldFromCube, const Affine& resultFromWorld)
    : mWorldFromCube(worldFromCube), mCubeFromWorld(Inverse(worldFromCube).value_or(Affine{})),
      mResultFromWorld(resultFromWorld)
{
}

void DecalCutter::Place(const Mesh& mesh, const Affine& worldFromMesh, bool isDoubleSided)
{
    mMesh = &mesh;
    mWorldFromMesh = worldFromMesh;
    mNormalMatrix = NormalMatrix(worldFromMesh);
    mIsDoubleSided = isDoubleSided;
}

void DecalCutter::Clip(int axis, float sign)
{
    mClipped.clear();
    for (std::size_t i = 0; i < mPolygon.size(); ++i)
    {
        const Corner &from = mPolygon[i], &to = mPolygon[(i + 1) % mPolygon.size()];
        const float room = 1 - sign * from.inCube[axis], nextRoom = 1 - sign * to.inCube[axis];
        if (room >= 0) mClipped.push_back(from);
        if (room * nextRoom >= 0) continue;
        const float share = room / (room - nextRoom);
        mClipped.push_back({Lerp(from.inCube, to.inCube, share), Lerp(from.normal, to.normal, share)});
    }
    std::swap(mPolygon, mClipped);
}

void DecalCutter::Add(std::uint32_t triangle)
{
    std::array<Vector3, 3> corners;
    mPolygon.clear();
    for (std::size_t i = 0; i < 3; ++i)
    {
        const Vertex& vertex = mMesh->vertices[mMesh->indices[3 * std::size_t{triangle} + i]];
        corners[i] = mWorldFromMesh.TransformPoint(vertex.position);
        mPolygon.push_back({mCubeFromWorld.TransformPoint(corners[i]), Normalize(mNormalMatrix * vertex.normal)});
    }

    // On a face that the picture only grazes, such as the end of a wall, it would be smeared into stripes.
    const Vector3 clockwise = Normalize(Cross(corners[1] - corners[0], corners[2] - corners[0]));
    const float squareness = -Dot(clockwise, Normalize(mWorldFromCube.GetColumn(2)));
    const bool isBack = (squareness < 0) != (Determinant(mWorldFromMesh) < 0);
    if (!(std::abs(squareness) >= 0.2f) || (isBack && !mIsDoubleSided)) return;
    if ((squareness < 0) != (Determinant(mResultFromWorld) < 0)) std::ranges::reverse(mPolygon);
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {-1.0f, 1.0f}) Clip(axis, sign);
    if (mPolygon.size() < 3) return;

    const Matrix3 normalMatrix = NormalMatrix(mResultFromWorld);
    const Vector3 lift = Normalize(mWorldFromCube.GetColumn(2)) * (-0.002f * Length(mWorldFromCube.GetColumn(0)));
    const auto first = static_cast<std::uint32_t>(mResult.vertices.size());
    for (const Corner& corner : mPolygon)
        mResult.vertices.push_back(
            {mResultFromWorld.TransformPoint(mWorldFromCube.TransformPoint(corner.inCube) + lift),
             Normalize(normalMatrix * (isBack ? -corner.normal : corner.normal)),
             {0.5f + corner.inCube.x / 2, 0.5f - corner.inCube.y / 2}});
    for (std::uint32_t i = 2; i < mPolygon.size(); ++i)
        mResult.indices.insert(mResult.indices.end(), {first, first + i - 1, first + i});
}

MeshRef FinishDecalMesh(Mesh mesh)
{
    if (mesh.indices.empty()) return nullptr;
    for (const Vertex& vertex : mesh.vertices) mesh.bounds.Include(vertex.position);
    mesh.levels = {{.indexCount = static_cast<std::uint32_t>(mesh.indices.size())}};
    return std::make_shared<const Mesh>(std::move(mesh));
}

}  // namespace koro
