// The ContactFinder's way with a mesh. On a finely cut one a box lies on thousands of triangles, so each is sorted out
// as cheaply as it can be: it is beyond a plane that is known already, or wholly under one face, or else is searched.
#include <koro/Modules/Physics/Detail/ContactFinder.h>

#include <koro/Modules/Physics/Detail/Fence.h>

#include <algorithm>

namespace koro::bodies
{

void ContactFinder::CollideWithMesh(const Convex& piece, const Box& reach, const RigidBody& mesh)
{
    mTriangles.clear();
    mRunBounds.clear();
    Convex placed;
    mesh.shape->VisitNear(mesh.GetFrame(), reach, {}, [&](const Convex& found) {
        if (mTriangles.empty()) placed = found;
        const std::array<Double3, 3> corners = found.GetCorners();
        const Double3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]);
        if (normal.Dot(normal) == 0) return;
        mTriangles.push_back({{found.points[0], found.points[1], found.points[2]}, corners, normal.Normalized()});
    });

    Fence fence;
    mSole.normal = {};
    for (const Triangle& triangle : mTriangles)
    {
        const Double3& corner = triangle.corners[0];
        placed.points = triangle.local;
        const Double3 normal = triangle.normal.Dot(piece.origin - corner) < 0 ? -triangle.normal : triangle.normal;
        if (AddIfCovered(piece, triangle, normal) || fence.RulesOut(placed)) continue;
        const Double3 lowest = piece.GetSupport(-normal);
        const double height = (lowest - corner).Dot(normal);
        if (height - piece.radius > mSkin) continue;

        // Any deeper, and the side of a flush block could pass for the shortest way out.
        const Gap gap = FindGapNear(piece, placed, normal, mSkin / 20);
        if (gap.distance >= mSkin)
        {
            fence.Add(placed, gap.normal, piece.MeasureLowest(gap.normal) - mSkin);
            continue;
        }
        // It may have sunk so deep that the shortest way out is sideways. Only what is behind this triangle counts
        // then, not the far end of a rod that reaches past it.
        const bool isOver = LiesOver(triangle.corners, piece.origin, 0);
        if (gap.normal.Dot(normal) > 1 - 1e-9 || !IsOnSeam(gap))
            AddPoints(piece, placed, gap);
        else if (isOver && LiesOver(triangle.corners, lowest, 0))
            AddPoints(piece, placed, {height - piece.radius, normal, lowest - normal * height});
        else if (isOver || gap.normal.Dot(normal) > 0.95)
            ClipFaces(piece, placed, normal);
    }
}

void ContactFinder::ChooseSole(const Convex& piece, const Double3& normal)
{
    std::vector<Double3>& corners = mFaces[0];
    mSole.normal = normal;
    mSole.up = -piece.GetFace(-normal, corners);
    mSole.corner = corners[0];
    mSole.sides.clear();
    const Double3 winding = (corners[1] - corners[0]).Cross(corners[2] - corners[0]);
    for (std::size_t i = 0; i < corners.size(); ++i)
    {
        const Double3 inward = winding.Cross(corners[(i + 1) % corners.size()] - corners[i]);
        mSole.sides.emplace_back(inward, inward.Dot(corners[i]));
    }
}

/// A triangle that lies wholly under one face of the piece needs no search and no clipping.
bool ContactFinder::AddIfCovered(const Convex& piece, const Triangle& triangle, const Double3& normal)
{
    if (piece.radius > 0 || mTriangles.size() < 16) return false;
    if (mSole.normal.Dot(normal) < 0.999) ChooseSole(piece, normal);
    if (mSole.up.Dot(normal) < 0.95) return false;
    const auto& [a, b, c] = triangle.corners;
    for (const auto& [inward, least] : mSole.sides)
        if (Min(Min(a.Dot(inward), b.Dot(inward)), c.Dot(inward)) < least) return false;
    for (const Double3& corner : triangle.corners)
        if (const double distance = (mSole.corner - corner).Dot(mSole.up); distance < mSkin)
            mPoints.push_back({corner, mSole.up, distance});
    return true;
}

/// An edge or a corner can only push in a direction in which the mesh does not go on from it.
bool ContactFinder::IsOnSeam(const Gap& gap)
{
    const double slack = mSkin / 10;
    const auto goesOn = [&](const Triangle& triangle) {
        const auto& corners = triangle.corners;
        if (std::abs((gap.point - corners[0]).Dot(triangle.normal)) > slack || !LiesOver(corners, gap.point, slack))
            return false;
        return std::ranges::any_of(corners, [&](const Double3& corner) {
            return (corner - gap.point).Dot(gap.normal) > 1e-4 * (corner - gap.point).GetLength() + slack / 10;
        });
    };
    // The tree lists triangles that lie together one after another, so a run of them has small bounds.
    constexpr std::size_t kRun = 16;
    const auto getRun = [&](std::size_t run) {
        return std::span(mTriangles).subspan(run * kRun, Min(kRun, mTriangles.size() - run * kRun));
    };
    const Double3 origin = mTriangles[0].corners[0];  // floats are fine enough near it
    while (mRunBounds.size() * kRun < mTriangles.size())
    {
        Box bounds;
        for (const Triangle& triangle : getRun(mRunBounds.size()))
            for (const Double3& corner : triangle.corners) bounds.Include((corner - origin).ToVector3());
        mRunBounds.push_back(bounds);
    }
    const Box spot =
        Box::FromCenterAndSize((gap.point - origin).ToVector3(), Vector3::One() * static_cast<float>(4 * slack));
    for (std::size_t run = 0; run < mRunBounds.size(); ++run)
        if (mRunBounds[run].Intersects(spot) && std::ranges::any_of(getRun(run), goesOn)) return true;
    return false;
}

}  // namespace koro::bodies
