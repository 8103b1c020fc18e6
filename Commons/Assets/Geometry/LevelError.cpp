#include <koro/Assets/Geometry/LevelError.h>
#include <koro/Assets/Geometry/VertexError.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace koro
{

namespace
{

constexpr std::uint32_t kNoTriangle = std::numeric_limits<std::uint32_t>::max();

/// The triangles around each vertex, all in one array. A triangle is named by the place of its first index.
class TriangleFans
{
public:
    TriangleFans(std::span<const std::uint32_t> indices, std::size_t vertexCount)
        : mIndices(indices), mStarts(vertexCount + 1), mTriangles(indices.size())
    {
        for (const std::uint32_t vertex : indices) ++mStarts[vertex];
        std::partial_sum(mStarts.begin(), mStarts.end(), mStarts.begin());
        for (std::uint32_t i = 0; i < indices.size(); ++i) mTriangles[--mStarts[indices[i]]] = i - i % 3;
    }

    std::span<const std::uint32_t> GetFan(std::uint32_t vertex) const
    {
        return std::span(mTriangles).subspan(mStarts[vertex], mStarts[vertex + 1] - mStarts[vertex]);
    }

    std::span<const std::uint32_t, 3> GetCorners(std::uint32_t triangle) const
    {
        return mIndices.subspan(triangle).first<3>();
    }

private:
    std::span<const std::uint32_t> mIndices;
    std::vector<std::uint32_t> mStarts;
    std::vector<std::uint32_t> mTriangles;
};

/// Spreads over the fine surface from the vertices that were kept. Each removed vertex starts its search from the
/// coarse triangle that its neighbour found, so it stays on its own side of a seam or a thin wall.
class ErrorSurvey
{
public:
    ErrorSurvey(const Mesh& mesh, std::span<const std::uint32_t> fine, std::span<const std::uint32_t> coarse,
                float floor)
        : mMesh(mesh), mFine(fine, mesh.vertices.size()), mCoarse(coarse, mesh.vertices.size()),
          mFound(mesh.vertices.size(), kNoTriangle), mWorst(floor)
    {
    }

    float Run()
    {
        const auto vertexCount = static_cast<std::uint32_t>(mMesh.vertices.size());
        for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex)
        {
            if (!mCoarse.GetFan(vertex).empty()) Reach(vertex, mCoarse.GetFan(vertex).front());
        }
        Spread([this](std::uint32_t vertex, std::uint32_t from) { return Measure(vertex, from); });

        for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex)
        {
            if (mFound[vertex] == kNoTriangle && !mFine.GetFan(vertex).empty()) MeasureLostPiece(vertex);
        }
        return mWorst;
    }

private:
    struct Candidate
    {
        std::uint32_t triangle = kNoTriangle;
        float distance = kInfinity;
        float error = kInfinity;
    };

    void Reach(std::uint32_t vertex, std::uint32_t triangle)
    {
        mFound[vertex] = triangle;
        mQueue.push_back(vertex);
    }

    /// Breadth first from the queue. `visit(vertex, neighbour)` returns the coarse triangle for a new vertex.
    template <class Visit>
    void Spread(const Visit& visit)
    {
        for (std::size_t next = 0; next < mQueue.size();)
        {
            const std::uint32_t from = mQueue[next++];
            for (const std::uint32_t triangle : mFine.GetFan(from))
            {
                for (const std::uint32_t vertex : mFine.GetCorners(triangle))
                {
                    if (mFound[vertex] == kNoTriangle) Reach(vertex, visit(vertex, from));
                }
            }
        }
        mQueue.clear();
    }

    /// Returns true if the vertex is now known not to be the worst, which for most takes one or two tries.
    bool Try(std::uint32_t vertex, std::uint32_t triangle, Candidate& best) const
    {
        const TrianglePoint point = FindNearestPoint(mMesh, mCoarse.GetCorners(triangle), vertex);
        const bool isNearer = point.distance < best.distance;
        if (isNearer) best = {triangle, point.distance, best.error};
        if (isNearer || point.distance <= mWorst)
        {
            best.error = std::min(best.error, MeasureVertexError(mMesh, vertex, point));
        }
        return best.error <= mWorst;
    }

    /// Walks from triangle to triangle while that brings the surface nearer. Giving up early only overstates.
    std::uint32_t Measure(std::uint32_t vertex, std::uint32_t neighbour)
    {
        constexpr int kMostTries = 512;
        int tries = 0;
        Candidate best{.triangle = mFound[neighbour]};
        if (Try(vertex, best.triangle, best)) return best.triangle;
        for (std::uint32_t centre = kNoTriangle; centre != best.triangle && tries < kMostTries;)
        {
            centre = best.triangle;
            for (const std::uint32_t corner : mCoarse.GetCorners(centre))
            {
                for (const std::uint32_t triangle : mCoarse.GetFan(corner))
                {
                    if (++tries > kMostTries) break;
                    if (triangle != centre && Try(vertex, triangle, best)) return best.triangle;
                }
            }
        }
        mWorst = best.error;
        return best.triangle;
    }

    /// A piece that vanished altogether is missed until it is smaller than a pixel.
    void MeasureLostPiece(std::uint32_t start)
    {
        Box bounds;
        bounds.Include(mMesh.vertices[start].position);
        Reach(start, 0);
        Spread([&](std::uint32_t vertex, std::uint32_t) {
            bounds.Include(mMesh.vertices[vertex].position);
            return 0u;
        });
        mWorst = std::max(mWorst, Length(bounds.GetSize()));
    }

    const Mesh& mMesh;
    TriangleFans mFine;
    TriangleFans mCoarse;
    /// For each vertex reached so far, a coarse triangle near it.
    std::vector<std::uint32_t> mFound;
    std::vector<std::uint32_t> mQueue;
    float mWorst;
};

}  // namespace

float MeasureLevelError(const Mesh& mesh, std::span<const std::uint32_t> fine, std::span<const std::uint32_t> coarse,
                        float floor)
{
    return ErrorSurvey(mesh, fine, coarse, floor).Run();
}

}  // namespace koro
