// Cuts triangles to a decal's box, and gathers what is left into a mesh.
#pragma once

#include <koro/Commons/Assets/Mesh.h>

namespace koro
{

/// Makes a mesh of some vertices and indices, or null if there are none. A decal may be cut in every frame, so it goes
/// without the detail levels and the ordering of Mesh::Create.
MeshRef FinishDecalMesh(Mesh mesh);

class DecalCutter
{
public:
    /// The decal is the cube from -1 to 1, thrown along +Z. The mesh is made in the space of `resultFromWorld`.
    DecalCutter(const Affine& worldFromCube, const Affine& resultFromWorld);

    /// Says which mesh the triangles that follow are from.
    void Place(const Mesh& mesh, const Affine& worldFromMesh, bool isDoubleSided);
    void Add(std::uint32_t triangle);

    std::size_t CountVertices() const { return mResult.vertices.size(); }
    /// Null if nothing is left.
    MeshRef Finish() { return FinishDecalMesh(std::move(mResult)); }

private:
    struct Corner
    {
        Vector3 inCube;
        /// In world space.
        Vector3 normal;
    };

    /// Keeps the part of mPolygon where `sign` times a coordinate is at most 1.
    void Clip(int axis, float sign);

    Affine mWorldFromCube;
    Affine mCubeFromWorld;
    Affine mResultFromWorld;
    const Mesh* mMesh = nullptr;
    Affine mWorldFromMesh;
    Matrix3 mNormalMatrix;
    bool mIsDoubleSided = false;
    std::vector<Corner> mPolygon;
    std::vector<Corner> mClipped;
    Mesh mResult;
};

}  // namespace koro
