// What becomes of the points that the ContactFinder has found: those on the seams of a flush floor are turned to face
// as the floor does, a few are chosen of the rest, and those take over the forces of the points before them.
#include <koro/Modules/Physics/Detail/ContactFinder.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

template <class Item, class Score>
void MoveBestTo(std::vector<Item>& items, std::size_t index, Score score)
{
    std::size_t best = index;
    double highest = score(items[index]);
    for (std::size_t i = index + 1; i < items.size(); ++i)
        if (const double own = score(items[i]); own > highest) best = i, highest = own;
    std::swap(items[index], items[best]);
}

/// Four hold a face as well as all would: the first, the farthest from that, and the farthest to each side of those.
template <class Point>
void KeepFour(std::vector<Point>& points)
{
    if (points.size() <= 4) return;
    const Double3 start = points[0].position;
    MoveBestTo(points, 1, [&](const Point& point) { return (point.position - start).Dot(point.position - start); });
    const Double3 side = (points[1].position - start).Cross(points[0].normal);
    MoveBestTo(points, 2, [&](const Point& point) { return point.position.Dot(side); });
    MoveBestTo(points, 3, [&](const Point& point) { return -point.position.Dot(side); });
    points.resize(4);
}

/// A body that slides keeps its own points, and one that rolls keeps the other's. The force on points that are gone is
/// shared among those that are new.
void InheritForces(std::vector<ContactPoint>& points, std::vector<ContactPoint>& oldPoints, float reach)
{
    std::uint64_t orphans = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
    {
        ContactPoint& point = points[i];
        float nearest = reach * reach;
        ContactPoint* parent = nullptr;
        for (ContactPoint& old : oldPoints)
        {
            const float square =
                Min(DistanceSquared(old.inFirst, point.inFirst), DistanceSquared(old.inSecond, point.inSecond));
            if (square >= nearest || Dot(old.normal, point.normal) < 0.9f) continue;
            nearest = square;
            parent = &old;
        }
        if (!parent) orphans |= std::uint64_t{1} << i;
        if (!parent) continue;
        point.force = std::exchange(parent->force, 0.0f);
        point.friction = std::exchange(parent->friction, {});
    }
    for (const ContactPoint& old : oldPoints)
    {
        if (old.force == 0) continue;
        const auto isHeir = [&](std::size_t i) {
            return (orphans >> i & 1) && Dot(old.normal, points[i].normal) > 0.9f;
        };
        float heirs = 0;
        for (std::size_t i = 0; i < points.size(); ++i) heirs += isHeir(i) ? 1.0f : 0.0f;
        for (std::size_t i = 0; i < points.size(); ++i)
        {
            if (!isHeir(i)) continue;
            points[i].force += old.force / heirs;
            points[i].friction += old.friction / heirs;
        }
    }
}

/// Where two surfaces are as deep as each other, the one that faces up goes first.
double RankSurface(double distance, const Double3& normal, double skin)
{
    return distance - normal.y * skin / 10;
}

}  // namespace

void ContactFinder::SmoothSeams(const RigidBody& body, std::span<Pair* const> pairs, float seconds)
{
    const auto isScenery = [&](const Pair* pair) { return !pair->GetOther(body).IsDynamic(); };
    std::size_t blocks = 0;
    for (const Pair* pair : pairs)
        if (isScenery(pair)) blocks += pair->GetOther(body).shape->pieces.size() == 1 ? 1U : 2U;
    if (blocks < 2) return;

    for (const Pair* pair : pairs)
    {
        if (!isScenery(pair)) continue;
        const RigidBody& owner = pair->GetOther(body);
        const bool isFirst = &owner == pair->first;
        for (const ContactPoint& point : pair->points)
        {
            const Double3 normal = isFirst ? -point.normal : point.normal;
            const Double3 position =
                Double3(FromBullet(owner.GetFrame().getOrigin())) + (isFirst ? point.firstArm : point.secondArm);
            mShields.push_back({normal, position, point.distance});
        }
        mSkin = pair->GetSkin();
    }
    const auto hidesAny = [&](const Shield& shield) {
        return std::ranges::any_of(mShields, [&](const Shield& other) {
            return other.normal.Dot(shield.normal) < 1 - 1e-7 &&
                   (other.point - shield.point).Dot(shield.normal) < mSkin;
        });
    };
    if (std::ranges::any_of(mShields, hidesAny))
    {
        std::ranges::stable_sort(mShields, {},
                                 [&](const Shield& s) { return RankSurface(s.distance, s.normal, mSkin); });
        for (Pair* pair : pairs)
            if (isScenery(pair)) Update(*pair, seconds);
    }
    mShields.clear();
}

const ContactFinder::Shield* ContactFinder::FindShield(const Convex& piece, const Convex& target, const Gap& gap) const
{
    const double rank = RankSurface(gap.distance - mLead.Dot(gap.normal), gap.normal, mSkin),
                 slack = Min(mSkin / 8, mThinnest / 4);
    for (const Shield& shield : mShields)
    {
        const Double3& normal = shield.normal;
        if (RankSurface(shield.distance, normal, mSkin) > rank + slack / 10) break;
        const double offset = shield.point.Dot(normal);
        if (target.GetSupport(normal).Dot(normal) + target.radius > offset + slack) continue;
        const double height = (piece.GetSupport(-normal) - mLead).Dot(normal) - piece.radius - offset;
        if (height > Min(shield.distance, 0.0) - slack) return normal.Dot(gap.normal) > 1 - 1e-9 ? nullptr : &shield;
    }
    return nullptr;
}

/// Keeps four points for each direction, or eight for a group, and the eight deepest directions.
void ContactFinder::ThinOutPoints(bool isGroup)
{
    if (mPoints.size() <= 4) return;
    // Of points about as deep, the same one is chosen each time, so that a resting body keeps its forces.
    const Double3 start = mPoints[0].position, lean = Double3{2e-3, 1.3e-3, 0.7e-3};
    mKept.clear();
    for (int directions = 0; directions < 8 && !mPoints.empty(); ++directions)
    {
        MoveBestTo(mPoints, 0, [&](const Point& point) { return (point.position - start).Dot(lean) - point.distance; });
        const Double3 normal = mPoints[0].normal;
        const auto isAlike = [&](const Point& point) { return !(point.normal.Dot(normal) < 0.995); };
        mGroup.clear();
        if (std::ranges::all_of(mPoints, isAlike)) mGroup.swap(mPoints);
        std::ranges::copy_if(mPoints, std::back_inserter(mGroup), isAlike);
        std::erase_if(mPoints, isAlike);
        if (isGroup)
        {
            // Its pieces stand at different heights. Points that touch must not lose their places to wider ones that
            // are only near, or it would rock for ever.
            const double touching = Max(mGroup[0].distance, 0.0) + mSkin / 20;
            const auto isNear = [&](const Point& point) { return point.distance > touching; };
            mNear.clear();
            std::ranges::copy_if(mGroup, std::back_inserter(mNear), isNear);
            std::erase_if(mGroup, isNear);
            KeepFour(mNear);
            mKept.insert(mKept.end(), mNear.begin(), mNear.end());
        }
        KeepFour(mGroup);
        mKept.insert(mKept.end(), mGroup.begin(), mGroup.end());
    }
    mPoints.swap(mKept);
}

void ContactFinder::WritePoints(Pair& pair, bool isSwapped)
{
    if (mPoints.empty()) return pair.points.clear();
    ThinOutPoints(pair.first->shape->pieces.size() > 1 || pair.second->shape->pieces.size() > 1);
    mOldPoints.assign(pair.points.begin(), pair.points.end());
    pair.points.clear();
    pair.points.reserve(4);
    const btTransform &first = pair.first->GetFrame(), &second = pair.second->GetFrame();
    const Double3 body = Double3(FromBullet((isSwapped ? second : first).getOrigin())) + mLead;
    const Double3 target = FromBullet((isSwapped ? first : second).getOrigin());
    for (const Point& found : mPoints)
    {
        ContactPoint point{.firstArm = (found.position + found.normal * found.distance - body).ToVector3(),
                           .secondArm = (found.position - target).ToVector3(),
                           .normal = (isSwapped ? -found.normal : found.normal).ToVector3(),
                           .distance = static_cast<float>(found.distance - mLead.Dot(found.normal))};
        if (isSwapped) std::swap(point.firstArm, point.secondArm);
        point.inFirst = FromBullet(ToBullet(point.firstArm) * first.getBasis());
        point.inSecond = FromBullet(ToBullet(point.secondArm) * second.getBasis());
        pair.points.push_back(point);
    }
    InheritForces(pair.points, mOldPoints, 0.1f * Min(pair.first->shape->outerRadius, pair.second->shape->outerRadius));
}

}  // namespace koro::bodies
