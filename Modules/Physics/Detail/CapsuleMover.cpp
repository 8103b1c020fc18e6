#include <koro/Modules/Physics/Detail/CapsuleMover.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr int kMaxSlides = 5;

Vector3 MakeLevel(const Vector3& v)
{
    return {v.x, 0, v.z};
}

/// Along a surface, and leaning out by enough that rounding does not hit it again.
Vector3 Deflect(const Vector3& motion, const Vector3& normal)
{
    const Vector3 along = motion - normal * Dot(motion, normal);
    return along + normal * (1e-4f * Length(along));
}

}  // namespace

CapsuleMover::CapsuleMover(const BodyWorld& bodies, BodyFilter filter, const CharacterSettings& settings, Vector3 feet)
    : mBodies(bodies), mFilter(std::move(filter)), mSettings(settings), mCapsule(MakeCapsule(settings)), mFeet(feet),
      mLeastUpward(Cos(settings.maxSlope) - 1e-4f), mGap(Max(5e-4f * settings.radius, 3e-7f * Length(feet)))
{
}

Collider CapsuleMover::MakeCapsule(const CharacterSettings& settings, float growth)
{
    return Collider::CreateCapsule(settings.radius + growth, settings.height + 2 * growth)
        .At({0, settings.height / 2, 0});
}

std::vector<BodyHit> CapsuleMover::FindTouching() const
{
    return mBodies.Overlap(MakeCapsule(mSettings, 0.03f * mSettings.radius + mGap), {mFeet}, mFilter);
}

std::optional<BodyHit> CapsuleMover::Advance(Vector3& motion)
{
    const float length = Length(motion);
    if (length < 1e-7f)
    {
        motion = {};
        return std::nullopt;
    }
    const Vector3 direction = motion / length;
    const std::optional<BodyHit> hit = mBodies.Sweep(mCapsule, {mFeet}, direction * (length + mGap), mFilter);
    float clear = length;
    if (hit)
    {
        // Less than a gap is not worth going: that is what keeps it quite still on a slope or in a corner.
        clear = Min(hit->distance - mGap / Max(-Dot(direction, hit->normal), 0.1f), length);
        if (clear < mGap) clear = 0;
        mHits.push_back(*hit);
    }
    mFeet += direction * clear;
    motion = direction * (length - clear);
    return hit;
}

void CapsuleMover::Slide(Vector3 motion, bool stopsAtFlats)
{
    const Vector3 intended = motion;
    Vector3 lastNormal;
    for (int slide = 0; slide < kMaxSlides && Dot(motion, intended) > 0; ++slide)
    {
        const std::optional<BodyHit> hit = Advance(motion);
        if (!hit || (stopsAtFlats && IsWalkable(intended.y < 0 ? hit->normal : -hit->normal))) return;
        motion = Deflect(motion, hit->normal);
        if (Dot(motion, lastNormal) < 0)
        {
            const Vector3 crease = Normalize(Cross(lastNormal, hit->normal));
            motion = crease * Dot(motion, crease);
            motion += (lastNormal + hit->normal) * (1e-4f * Length(motion));
        }
        lastNormal = hit->normal;
    }
}

std::vector<Vector3> CapsuleMover::SlideAcross(Vector3 motion)
{
    const Vector3 intended = motion;
    Vector3 floor = Vector3::UnitY(), lastWall;
    float lean = 0;  // away from a floor that it has met, so that rounding does not hit that again
    std::vector<Vector3> walls;
    for (int slide = 0; slide < kMaxSlides && Dot(motion, intended) > 0; ++slide)
    {
        motion.y = Max(-Dot(MakeLevel(motion), floor) / floor.y * 1.001f, 0.0f) + lean * Length(MakeLevel(motion));
        const std::optional<BodyHit> hit = Advance(motion);
        if (!hit) break;
        if (IsWalkable(hit->normal))
        {
            floor = hit->normal;
            lean += 1e-4f;
            continue;
        }
        const Vector3 wall = Normalize(MakeLevel(hit->normal));
        // What is light is kicked aside, not climbed.
        const BodySettings& obstacle = mBodies.GetSettings(hit->body);
        const bool isLight = obstacle.kind == BodyKind::Dynamic && obstacle.mass <= mSettings.mass / 4;
        if (!isLight && (walls.empty() || Dot(wall, walls.back()) < 0.99f)) walls.push_back(wall);
        motion = Deflect(MakeLevel(motion), wall);
        if (wall == Vector3::Zero() || Dot(motion, lastWall) < 0) break;
        lastWall = wall;
    }
    return walls;
}

bool CapsuleMover::StepOver(Vector3 motion, const BodyHit& ground, bool mayWedge)
{
    const float start = mFeet.y, highest = mSettings.stepHeight + 4 * mGap;
    const std::size_t count = mHits.size();
    Vector3 lift{0, highest, 0};
    Advance(lift);
    mHits.resize(count);
    SlideAcross(motion);
    const BodyHit tread = Land(mFeet.y - start + 4 * mGap, mayWedge);
    return tread.body && tread.point.y - ground.point.y <= highest;
}

void CapsuleMover::GoAcross(Vector3 motion, const BodyHit& ground)
{
    const Vector3 start = mFeet;
    const std::size_t count = mHits.size();
    mHasStepped = false;
    const std::vector<Vector3> walls = SlideAcross(motion);
    if (walls.empty() || !ground.body || mSettings.stepHeight == 0) return;

    const Vector3 blocked = mFeet;
    std::vector<BodyHit> blockedHits = mHits;
    const auto stepOver = [&](Vector3 way, bool mayWedge) {
        mFeet = start;
        mHits.resize(count);
        return StepOver(way, ground, mayWedge);
    };
    for (const Vector3& wall : walls)
    {
        // A wall is a step if the capsule gets past it from higher up. A slow or glancing move goes too little way in
        // to tell, so the trial goes further, and the real move is made after it.
        const float extra = Max(8 * mGap - Dot(blocked - start - motion, wall), 0.0f);
        if (!stepOver(motion - wall * extra, extra == 0) || Dot(blocked - mFeet, wall) < 3 * mGap) continue;
        mHasStepped = extra == 0 || stepOver(motion, true);
        if (mHasStepped) return;
    }
    mFeet = blocked;
    mHits = std::move(blockedHits);
}

bool CapsuleMover::Rise(float height)
{
    const float start = mFeet.y;
    const std::size_t count = mHits.size();
    Slide({0, height, 0}, true);
    return mHits.size() == count || (!IsWalkable(-mHits.back().normal) && mFeet.y - start > 0.3f * height);
}

void CapsuleMover::Fall(float depth)
{
    Slide({0, -depth, 0}, true);
}

std::optional<Vector3> CapsuleMover::FindTread(const BodyHit& hit) const
{
    // The second try gets past a bevel or a rounded nose.
    const Vector3 inward = -Normalize(MakeLevel(hit.normal)) * mSettings.radius;
    const float above = mSettings.radius / 6;
    for (const float share : {0.02f, 0.3f})
    {
        const Ray down{hit.point + inward * share + Vector3{0, above, 0}, {0, -1, 0}};
        const std::optional<BodyHit> tread = mBodies.CastRay(hit.body, down, 1.5f * above);
        if (tread && IsWalkable(tread->normal)) return tread->normal;
    }
    return std::nullopt;
}

bool CapsuleMover::HasFloorBelow(const BodyHit& edge) const
{
    // The second try gets across a gap before the step.
    const Vector3 outward = Normalize(MakeLevel(edge.normal)) * mSettings.radius;
    const auto findsFloor = [&](float share) {
        return mBodies.CastRay({edge.point + outward * share, {0, -1, 0}}, mSettings.stepHeight + 8 * mGap, mFilter)
            .has_value();
    };
    return findsFloor(0.2f) || findsFloor(1);
}

/// Whether slopes that are each too steep hold it up between them.
bool CapsuleMover::IsWedged()
{
    const Vector3 start = mFeet;
    const std::size_t count = mHits.size();
    const float depth = mSettings.radius / 4;
    Fall(depth);
    const bool isWedged = start.y - mFeet.y < depth / 20;
    mFeet = start;
    mHits.resize(count);
    return isWedged;
}

BodyHit CapsuleMover::Land(float depth, bool mayWedge)
{
    const Vector3 start = mFeet;
    const std::size_t count = mHits.size();
    // The ground is nearly always right underfoot, and a short sweep meets far fewer triangles than a long one.
    Vector3 touch{0, -4 * mGap, 0}, drop{0, -depth, 0};
    std::optional<BodyHit> hit = Advance(touch);
    if (!hit) hit = Advance(drop);
    if (hit && IsWalkable(hit->normal)) return *hit;

    // Its round foot meets the edge of a step at a steep angle. That is ground, but the edge of a cliff is not.
    if (const std::optional<Vector3> tread = hit ? FindTread(*hit) : std::nullopt; tread && HasFloorBelow(*hit))
        return {hit->body, hit->point, *tread};
    if (hit && mayWedge && IsWedged()) return {hit->body, {hit->point.x, mFeet.y, hit->point.z}, Vector3::UnitY()};
    mFeet = start;
    mHits.resize(count);
    return {};
}

}  // namespace koro
