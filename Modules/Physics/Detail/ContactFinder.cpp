#include <koro/Modules/Physics/Detail/ContactFinder.h>

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

/// Keeps the part of a polygon or a segment that lies on the side of a plane to which `inward` points.
void Clip(const std::vector<Double3>& polygon, const Double3& onPlane, const Double3& inward,
          std::vector<Double3>& kept)
{
    kept.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i)
    {
        const Double3 &from = polygon[i], &to = polygon[(i + 1) % polygon.size()];
        const double start = (from - onPlane).Dot(inward), end = (to - onPlane).Dot(inward);
        if (start >= 0) kept.push_back(from);
        if ((start >= 0) != (end >= 0) && (polygon.size() > 2 || i == 0))
            kept.push_back(from + (to - from) * (start / (start - end)));
    }
}

/// A pointed hull that has sunk into a thin wall may be nearer to coming out of the far side. It goes back to the side
/// that its centre is on.
Gap KeepToOwnSide(const Convex& hull, const Convex& wall, const Gap& gap)
{
    const Gap centre = FindGap({.origin = hull.origin}, wall);
    if (centre.distance <= 0 || centre.normal.Dot(gap.normal) > -0.5) return gap;
    const Double3 deepest = hull.GetSupport(-centre.normal);
    const double distance = (deepest - centre.point).Dot(centre.normal);
    return {distance, centre.normal, deepest - centre.normal * distance};
}

Gap Reversed(const Gap& gap)
{
    return {gap.distance, -gap.normal, gap.point + gap.normal * gap.distance};
}

Box Widened(const Box& box, double by)
{
    const Vector3 margin = Vector3::One() * static_cast<float>(by);
    return {box.lower - margin, box.upper + margin};
}

/// A face's clipped outline has at most eight corners, of which the detector gives four.
struct BoxResult : btDiscreteCollisionDetectorInterface::Result
{
    void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
    void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
    void addContactPoint(const btVector3& normal, const btVector3& point, btScalar distance) override
    {
        if (count < gaps.size()) gaps[count++] = {distance, FromBullet(normal), FromBullet(point)};
    }

    std::array<Gap, 4> gaps;
    std::size_t count = 0;
};

}  // namespace

Vector3 FindLead(const RigidBody& body, const RigidBody& other, float seconds)
{
    const Vector3 travel = FromBullet(body.velocity - other.velocity) * seconds;
    const float safe =
        Min(body.IsDynamic() ? body.GetSafeTravel() : kInfinity, other.IsDynamic() ? other.GetSafeTravel() : kInfinity);
    return LengthSquared(travel) > safe * safe ? Normalize(travel) * safe : travel;
}

void ContactFinder::Update(Pair& pair, float seconds)
{
    const bool isSwapped = !pair.first->IsDynamic();
    const RigidBody &body = isSwapped ? *pair.second : *pair.first, &target = pair.GetOther(body);
    const Vector3 turn = FromBullet(body.spin - target.spin) * seconds;
    const RigidBody& smaller = target.shape->outerRadius < body.shape->outerRadius ? target : body;
    mSkin = pair.GetSkin();
    mThinnest = pair.GetThinnest();
    mSwing = Min(smaller.GetSwing(turn), smaller.shape->outerRadius);
    mPoints.clear();
    mLead = {};
    if (pair.isTouching)
    {
        const auto guess = pair.points.empty() ? std::nullopt : std::optional(pair.points[0].normal);
        Collide(body, target, guess && isSwapped ? -*guess : guess);
    }
    if (mPoints.empty())
    {
        mLead = FindLead(body, target, seconds);
        if (!pair.isTouching || mLead.GetLength() > mSkin / 2) Collide(body, target, std::nullopt);
    }
    WritePoints(pair, isSwapped);
}

void ContactFinder::Collide(const RigidBody& body, const RigidBody& target, const std::optional<Vector3>& guess)
{
    // Bullet's detector gives only the corners that are within the skin, which will do for stout boxes that turn
    // slowly.
    const Shape &own = *body.shape, &other = *target.shape;
    if (own.box && other.box && mShields.empty() &&
        Max(mSwing, 0.75 * mSkin) < 0.3 * double{Min(own.innerRadius, other.innerRadius)})
        return CollideBoxes(body, target);

    const bool isSimple = own.pieces.size() == 1 && other.pieces.size() == 1;
    for (const Convex& local : own.pieces)
    {
        Convex piece = local.Placed(body.GetFrame());
        piece.origin = piece.origin + mLead;
        const Box bounds = isSimple ? Box{} : Widened(piece.FindBounds(), mSkin);
        if (other.IsMesh()) CollideWithMesh(piece, bounds, target);
        for (const Convex& otherLocal : other.pieces)
        {
            const Convex placed = otherLocal.Placed(target.GetFrame());
            if (!isSimple && !bounds.Intersects(placed.FindBounds())) continue;
            const Gap gap = isSimple && guess ? FindGapNear(piece, placed, *guess, Min(mSkin, mThinnest))
                                              : FindGap(piece, placed, mSkin);
            if (gap.distance < mSkin) AddPoints(piece, placed, gap);
        }
    }
}

/// The detector knows only overlaps, so it is given the larger box with half the skin on.
void ContactFinder::CollideBoxes(const RigidBody& body, const RigidBody& target)
{
    const bool isSmaller = body.shape->outerRadius < target.shape->outerRadius;
    const RigidBody &small = isSmaller ? body : target, &large = isSmaller ? target : body;
    const Double3 lead = isSmaller ? mLead : -mLead;
    // About the small one, where floats are finest.
    btBoxBoxDetector::ClosestPointInput input;
    input.m_transformA =
        btTransform(large.GetFrame().getBasis(),
                    large.GetFrame().getOrigin() - small.GetFrame().getOrigin() - ToBullet(lead.ToVector3()));
    input.m_transformB = btTransform(small.GetFrame().getBasis());

    // Boxes that only meet edge to edge, like diagonal neighbours in a wall, must not hang on each other's skin.
    const auto skin = static_cast<float>(mSkin / 2);
    const btMatrix3x3& axes = large.GetFrame().getBasis();
    const btVector3 half = ToBullet(large.shape->pieces[0].half);
    const btVector3 clear =
        (input.m_transformA.getOrigin() * axes).absolute() - half -
        axes.transposeTimes(small.GetFrame().getBasis()).absolute() * ToBullet(small.shape->pieces[0].half);
    int clearAxes = 0;
    for (int axis = 0; axis < 3; ++axis) clearAxes += clear[axis] > skin ? 2 : clear[axis] > -0.1f * skin ? 1 : 0;
    if (clearAxes > 1) return;

    const btBoxShape skinned(half + btVector3(skin, skin, skin));
    BoxResult result;
    btBoxBoxDetector(&skinned, small.shape->box.get()).getClosestPoints(input, result, nullptr);
    const Double3 origin = Double3(FromBullet(small.GetFrame().getOrigin())) + (isSmaller ? mLead : Double3{});
    for (Gap gap : std::span(result.gaps).first(result.count))
    {
        gap.distance += mSkin / 2 * double{(ToBullet(gap.normal.ToVector3()) * axes).absolute().dot({1, 1, 1})};
        gap.point = gap.point + origin;
        if (isSmaller) gap = Reversed(gap);
        mPoints.push_back({gap.point, gap.normal, gap.distance});
    }

    // Where edges cross, it gives one point. That will not hold two faces that lie almost flat on each other.
    if (mPoints.size() != 1) return;
    const Point point = mPoints[0];
    const btVector3 normal = ToBullet(point.normal.ToVector3());
    const auto getFlatness = [&](const RigidBody& box) {
        return GetLargest(Abs(FromBullet(normal * box.GetFrame().getBasis())));
    };
    if (const float flatness = Max(getFlatness(body), getFlatness(target)); flatness < 0.9f || flatness > 0.999999f)
        return;
    Convex piece = body.shape->pieces[0].Placed(body.GetFrame());
    piece.origin = piece.origin + mLead;
    const Convex other = target.shape->pieces[0].Placed(target.GetFrame());
    mPoints.clear();
    const Gap gap = FindGapNear(piece, other, point.normal, 3 * mSkin);
    if (gap.distance < mSkin) AddPoints(piece, other, gap);
}

double ContactFinder::ClipFaces(const Convex& first, const Convex& second, const Double3& normal)
{
    // The face that lies flatter to the contact is the window, and the other is cut to what shows through it.
    const Double3 normals[2] = {first.GetFace(-normal, mFaces[0]), second.GetFace(normal, mFaces[1])};
    const std::size_t flatter = -normals[0].Dot(normal) > normals[1].Dot(normal) + 1e-6 ? 0 : 1;
    const double facing = normals[flatter].Dot(normal);
    const std::vector<Double3>& window = mFaces[flatter];
    std::vector<Double3>& seen = mFaces[1 - flatter];
    double least = mSkin;
    if (std::abs(facing) < 0.7) return least;

    const double winding = (window[1] - window[0]).Cross(window[2] - window[0]).Dot(normal) > 0 ? 1 : -1;
    for (std::size_t i = 0; i < window.size(); ++i)
    {
        Clip(seen, window[i], normal.Cross(window[(i + 1) % window.size()] - window[i]) * winding, mClipped);
        seen.swap(mClipped);
    }
    for (const Double3& corner : seen)
    {
        const double above = (corner - window[0]).Dot(normals[flatter]) / facing;
        const double distance = (flatter == 1 ? above : -above) - first.radius - second.radius;
        if (distance >= mSkin + mSwing) continue;
        mPoints.push_back({corner + normal * (second.radius - (flatter == 1 ? above : 0)), normal, distance});
        least = Min(least, distance);
    }
    return least;
}

void ContactFinder::AddPoints(const Convex& first, const Convex& second, Gap gap)
{
    if (const Shield* shield = FindShield(first, second, gap))
    {
        ClipFaces(first, second, shield->normal);
        return;
    }
    const bool isDeep = gap.distance < -Min(3 * mSkin, mThinnest / 2);
    if (isDeep && !first.faces.empty()) gap = KeepToOwnSide(first, second, gap);
    if (isDeep && !second.faces.empty()) gap = Reversed(KeepToOwnSide(second, first, Reversed(gap)));
    const std::size_t count = mPoints.size();
    const double least = ClipFaces(first, second, gap.normal);
    if (mPoints.size() == count || least > gap.distance + mSkin / 4)
        mPoints.push_back({gap.point, gap.normal, gap.distance});
}

}  // namespace koro::bodies
