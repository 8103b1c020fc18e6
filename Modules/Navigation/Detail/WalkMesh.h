// The ground that walkers of one size can stand on, as Detour's polygons, and the search across them. A tile is baked
// when a search first comes near it and dropped when something in it changes, so a wide world costs only what is walked
// on.
#pragma once

#include <koro/Modules/Navigation/Detail/Baking.h>
#include <koro/Modules/Navigation/Detail/Scenery.h>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <set>

namespace koro::navigation
{

inline Vector3 ToVector(const float* numbers)
{
    return {numbers[0], numbers[1], numbers[2]};
}

/// A point on the ground, and its polygon.
struct Spot
{
    explicit operator bool() const { return polygon != 0; }

    dtPolyRef polygon = 0;
    Vector3 point;
};

struct Route
{
    /// From the start's on.
    std::vector<dtPolyRef> polygons;
    /// The goal, or the nearest point to it that can be reached.
    Vector3 end;
    bool isWhole = false;
    /// It had baked as many tiles as it might, so another search may find a way, or a better one.
    bool isUnfinished = false;
};

class WalkMesh
{
public:
    static constexpr int kMostSearchNodes = 65'535;

    /// It adds to `bakeCount`.
    WalkMesh(const Scenery& scenery, const CharacterSettings& walker, int& bakeCount);

    bool Suits(const CharacterSettings& walker) const;
    void Forget(const Box& changed);
    void Prepare(const Box& bounds);
    /// Before a search: once all of the room for tiles is taken, it starts afresh, unless a search much like this one
    /// took it.
    void MakeRoom(Vector3 from, Vector3 to);

    /// The ground at or below a point is preferred to the ground above it.
    Spot FindSpot(Vector3 point);
    /// `goal` may have no polygon. For an agent, it bakes only so much at once, and looks for the next best place.
    Route FindRoute(const Spot& start, const Spot& goal, bool isForAgent);
    std::vector<Vector3> FindCorners(Vector3 start, Vector3 end, std::span<const dtPolyRef> polygons) const;
    /// Leaves out the corners that a straight walk can pass by.
    void Straighten(std::vector<Vector3>& corners);

    /// Changes whenever a way may have opened or closed.
    std::uint32_t GetVersion() const { return mVersion; }
    dtNavMeshQuery& GetQuery() { return mQuery; }
    const dtQueryFilter& GetFilter() const { return mFilter; }
    void Draw(DebugDraw& debug) const;

private:
    using TilePlace = std::pair<int, int>;

    TilePlace GetTilePlace(Vector3 point) const;
    /// Along the ground.
    float MeasureToTile(Vector3 point, TilePlace place) const;
    void Bake(TilePlace place);
    bool IsStraightWalk(Vector3 from, Vector3 to);
    void Drop(TilePlace place);
    /// Returns the tiles that are not baked and that it might have gone on to.
    std::set<TilePlace> Search(const Spot& start, const Spot& goal, Route& route);
    void EndNearest(Vector3 goal, Route& route);
    /// Of those that two searches wanted, the ones that may lead to something better, the likeliest first.
    std::vector<TilePlace> ChooseTiles(const Spot& start, const Spot& goal, const Route& route, bool isShutIn,
                                       const std::set<TilePlace>& wanted) const;

    const Scenery& mScenery;
    Grid mGrid;
    Baker mBaker;
    int& mBakeCount;
    dtNavMesh mMesh;
    dtNavMeshQuery mQuery;
    dtQueryFilter mFilter;
    /// With those that have no ground.
    std::set<TilePlace> mBaked;
    int mTileCount = 0;
    std::uint32_t mVersion = 0;
    bool mHasWarned = false;
    /// The ends of the latest search that had room.
    Vector3 mLatestFrom;
    Vector3 mLatestTo;
    std::vector<dtPolyRef> mFound;
    std::vector<Vector3> mCorners;
};

}  // namespace koro::navigation
