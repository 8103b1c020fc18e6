#include <koro/Physics/Bodies/Shape.h>

#include <koro/Core/Containers/WeakCache.h>
#include <koro/Physics/Bodies/Fitting.h>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btConvexPolyhedron.h>
#include <BulletCollision/CollisionShapes/btScaledBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <LinearMath/btConvexHullComputer.h>

namespace koro::bodies
{

/// How a piece's volume is spread.
struct Shape::Bulk
{
    float volume = 0;
    /// The mean squares of x, y and z over it, from its own centre and along its own axes.
    Vector3 spread;
};

namespace
{

/// A scale of 0, as at the end of a shrinking animation, leaves a speck or a sheet.
Vector3 KeepFromZero(Vector3 scale)
{
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(scale[axis]) < 1e-4f) scale[axis] = 1e-4f;
    return scale;
}

void AddColliderToKey(std::string& key, const Collider& fitted, std::vector<std::shared_ptr<const Surface>>& surfaces)
{
    AddToKey(key, fitted.kind);
    AddToKey(key, Transform{fitted.center, fitted.rotation, fitted.size});
    AddToKey(key, fitted.model ? surfaces.emplace_back(Surface::Find(*fitted.model)).get() : nullptr);
    for (const Collider& part : fitted.parts) AddColliderToKey(key, part, surfaces);
}

btTransform GetFrame(const Convex& piece)
{
    const auto get = [](const Double3& v) { return ToBullet(v.ToVector3()); };
    const btMatrix3x3 axesAsRows(get(piece.axes[0]), get(piece.axes[1]), get(piece.axes[2]));
    return btTransform(axesAsRows.transpose(), get(piece.origin));
}

/// Gives a flat or thin set of points a little depth on every side, so that its hull has a volume.
void Thicken(std::vector<Vector3>& corners, float depth)
{
    for (const Vector3& corner : std::exchange(corners, {}))
        for (const Vector3& step : {Vector3{1, 1, 1}, Vector3{1, -1, -1}, Vector3{-1, 1, -1}, Vector3{-1, -1, 1}})
            corners.push_back(corner + step * depth);
}

/// Calls `visit(a, b, c)` with the triangles of each face.
template <class Visit>
void VisitHullTriangles(const btConvexHullComputer& hull, const std::vector<Vector3>& corners, Visit visit)
{
    const auto get = [&](int vertex) { return corners[static_cast<std::size_t>(hull.original_vertex_index[vertex])]; };
    for (int face = 0; face < hull.faces.size(); ++face)
    {
        const btConvexHullComputer::Edge* edge = &hull.edges[hull.faces[face]];
        const int first = edge->getSourceVertex();
        for (edge = edge->getNextEdgeOfFace(); edge->getTargetVertex() != first; edge = edge->getNextEdgeOfFace())
            visit(get(first), get(edge->getSourceVertex()), get(edge->getTargetVertex()));
    }
}

struct TriangleVisitor : btTriangleCallback
{
    TriangleVisitor(const btTransform& frame, const Vector3& meshScale, const std::function<void(const Convex&)>& call)
        : triangle(Convex{.points = corners}.Placed(frame)), scale(meshScale), visit(call)
    {
    }

    void processTriangle(btVector3* found, int /*part*/, int /*index*/) override
    {
        for (int i = 0; i < 3; ++i) corners[i] = FromBullet(found[i]) * scale;
        visit(triangle);
    }

    Vector3 corners[3];
    Convex triangle;
    Vector3 scale;
    const std::function<void(const Convex&)>& visit;
};

}  // namespace

Convex MakePrimitive(const Collider& collider, const Vector3& scale)
{
    // A turned part cannot shear, so each of its own axes takes the stretch that lies along it.
    const Quaternion rotation = Normalize(collider.rotation);
    const Vector3 axes[3] = {rotation * Vector3::UnitX() * scale, rotation * Vector3::UnitY() * scale,
                             rotation * Vector3::UnitZ() * scale};
    const Vector3 half = collider.size / 2 * Vector3{Length(axes[0]), Length(axes[1]), Length(axes[2])};
    Convex piece{.origin = collider.center * scale};
    const Vector3 up = Normalize(axes[1]), forward = Normalize(Cross(axes[0], up));
    if (up != Vector3::Zero() && forward != Vector3::Zero())
    {
        piece.axes[0] = Cross(up, forward);
        piece.axes[1] = up;
        piece.axes[2] = forward;
    }
    if (collider.kind == ColliderKind::Box) piece.half = half;
    if (collider.kind == ColliderKind::Sphere) piece.radius = GetLargest(half);
    if (collider.kind == ColliderKind::Capsule)
    {
        piece.radius = Max(half.x, half.z);
        piece.half.y = Max(half.y - Max(half.x, half.z), 0.0f);
    }
    return piece;
}

std::shared_ptr<const Shape> Shape::Find(const Collider& collider, Vector3 scale, bool needsVolume)
{
    static WeakCache<std::string, Shape> cache;
    scale = KeepFromZero(scale);
    std::vector<std::shared_ptr<const Surface>> surfaces;
    if (collider.model) surfaces.push_back(Surface::Find(*collider.model));  // so that it is measured only once
    const Collider fitted = Fit(collider, scale, needsVolume);
    std::string key;
    AddToKey(key, scale);
    AddColliderToKey(key, fitted, surfaces);
    return cache.FindOrBuild(key, [&] {
        const auto shape = std::make_shared<Shape>();
        shape->mSurfaces = std::move(surfaces);
        fitted.kind == ColliderKind::Mesh ? shape->BuildMesh(fitted, scale) : shape->BuildSolid(fitted, scale);
        return std::shared_ptr<const Shape>(shape);
    });
}

void Shape::BuildMesh(const Collider& collider, const Vector3& scale)
{
    if (collider.rotation != Quaternion::Identity())
    {
        Model turned = *collider.model;
        for (ModelPart& part : turned.parts)
            part.modelFromMesh = Transform{.rotation = Normalize(collider.rotation)}.ToAffine() * part.modelFromMesh;
        mSurfaces.push_back(Surface::Find(turned));
    }
    const Surface& surface = *mSurfaces.back();
    mMeshScale = scale;
    center = collider.center * scale;
    bullet = mBulletShapes
                 .emplace_back(std::make_unique<btScaledBvhTriangleMeshShape>(&surface.GetTriangles(), ToBullet(scale)))
                 .get();
    outerRadius = Length(Max(Abs(surface.GetBounds().lower), Abs(surface.GetBounds().upper)) * scale);
}

void Shape::BuildSolid(const Collider& collider, const Vector3& scale)
{
    std::vector<Bulk> bulks;
    AddPieces(collider, scale, bulks);
    double volume = 0;
    Double3 moment;
    for (std::size_t i = 0; i < pieces.size(); ++i)
    {
        volume += double{bulks[i].volume};
        moment = moment + pieces[i].origin * bulks[i].volume;
    }
    center = (pieces.size() == 1 ? pieces[0].origin : moment * (1 / volume)).ToVector3();

    Vector3 spread;
    for (std::size_t i = 0; i < pieces.size(); ++i)
    {
        Convex& piece = pieces[i];
        piece.origin = piece.origin - center;
        Vector3 own = piece.origin.ToVector3() * piece.origin.ToVector3();
        for (int axis = 0; axis < 3; ++axis)
            own += piece.axes[axis].ToVector3() * piece.axes[axis].ToVector3() * bulks[i].spread[axis];
        spread += own * static_cast<float>(double{bulks[i].volume} / volume);

        float reach = Length(piece.half);
        for (const Vector3& point : piece.points) reach = Max(reach, Length(point));
        outerRadius = Max(outerRadius, reach + static_cast<float>(piece.origin.GetLength() + piece.radius));
    }
    inertia = {spread.y + spread.z, spread.z + spread.x, spread.x + spread.y};
    isRound = pieces.size() == 1 && pieces[0].radius > 0;

    bullet = mBulletShapes[0].get();
    if (pieces.size() == 1 && pieces[0].axes[0].x > 0.9999999 && pieces[0].axes[1].y > 0.9999999) return;
    auto compound = std::make_unique<btCompoundShape>(false);
    for (std::size_t i = 0; i < pieces.size(); ++i)
        compound->addChildShape(GetFrame(pieces[i]), mBulletShapes[i].get());
    bullet = mBulletShapes.emplace_back(std::move(compound)).get();
}

void Shape::AddPieces(const Collider& collider, const Vector3& scale, std::vector<Bulk>& bulks)
{
    for (const Collider& part : collider.parts) AddPieces(part, scale, bulks);
    if (collider.isSized) bulks.push_back(AddPrimitive(MakePrimitive(collider, scale)));
    if (collider.kind != ColliderKind::Hull) return;
    std::vector<Vector3> corners;
    for (const Vector3& corner : Surface::Find(*collider.model)->GetHullCorners())
        corners.push_back((Normalize(collider.rotation) * corner + collider.center) * scale);
    bulks.push_back(AddHull(std::move(corners)));
}

Shape::Bulk Shape::AddPrimitive(const Convex& piece)
{
    pieces.push_back(piece);
    const auto radius = static_cast<float>(piece.radius);
    const Vector3& half = piece.half;
    innerRadius = Min(innerRadius, radius + GetSmallest(half));
    if (radius == 0)
    {
        auto box = std::make_unique<btBoxShape>(ToBullet(half));
        box->setMargin(Min(0.01f, 0.04f * GetSmallest(half)));  // it rounds the edges, so it goes by the box's size
        box->initializePolyhedralFeatures();
        mBulletShapes.push_back(std::move(box));
        return {8 * half.x * half.y * half.z, half * half / 3};
    }
    if (half.y == 0)
        mBulletShapes.push_back(std::make_unique<btSphereShape>(radius));
    else
        mBulletShapes.push_back(std::make_unique<btCapsuleShape>(radius, 2 * half.y));

    const float square = radius * radius, ball = 4 * kPi / 3 * square * radius, tube = 2 * kPi * square * half.y;
    const float across = ball * square / 5 + tube * square / 4;
    const float along = ball * (square / 5 + half.y * (half.y + 0.75f * radius)) + tube * half.y * half.y / 3;
    return {ball + tube, Vector3{across, along, across} / (ball + tube)};
}

Shape::Bulk Shape::AddHull(std::vector<Vector3> corners)
{
    Box bounds;
    for (const Vector3& corner : corners) bounds.Include(corner);
    const float size = Length(bounds.GetSize());
    const Vector3 inside = bounds.GetCenter();

    // The sums over tetrahedra that join each triangle to one point. Bullet would take the inertia of the bounds.
    btConvexHullComputer hull;
    float volume = 0;
    Vector3 moment, squares;
    const auto measure = [&] {
        hull.compute(&corners[0].x, sizeof(Vector3), static_cast<int>(corners.size()), 0, 0);
        volume = 0;
        moment = squares = {};
        VisitHullTriangles(hull, corners, [&](Vector3 a, Vector3 b, Vector3 c) {
            a -= inside, b -= inside, c -= inside;
            const float part = Dot(a, Cross(b, c)) / 6;
            volume += part;
            moment += (a + b + c) * (part / 4);
            squares += (a * a + b * b + c * c + (a + b + c) * (a + b + c)) * (part / 20);
        });
    };
    measure();
    if (std::abs(volume) < 1e-5f * size * size * size)
    {
        Thicken(corners, size * 1e-3f);
        measure();
    }
    const Vector3 offset = moment / volume, middle = inside + offset;

    std::vector<Vector3> normals;
    float depth = kInfinity;
    VisitHullTriangles(hull, corners, [&](const Vector3& a, const Vector3& b, const Vector3& c) {
        const Vector3 normal = Normalize(Cross(b - a, c - a));
        if (normal == Vector3::Zero() || (!normals.empty() && Dot(normal, normals.back()) > 0.9999f)) return;
        normals.push_back(normal);
        depth = Min(depth, std::abs(Dot(normal, a - middle)));
    });
    innerRadius = Min(innerRadius, Max(depth, size * 1e-4f));
    for (Vector3& corner : corners) corner -= middle;

    auto shape = std::make_unique<btConvexHullShape>(&corners[0].x, static_cast<int>(corners.size()), sizeof(Vector3));
    shape->setMargin(Min(0.004f, 0.01f * depth));
    shape->recalcLocalAabb();
    shape->initializePolyhedralFeatures();
    mBulletShapes.push_back(std::move(shape));
    Convex& piece = pieces.emplace_back(Convex{.origin = middle});
    piece.points = mPoints.emplace_back(std::move(corners));
    piece.normals = mPoints.emplace_back(std::move(normals));
    return {std::abs(volume), squares / volume - offset * offset};
}

void Shape::VisitNear(const btTransform& frame, const Box& box, const Vector3& motion,
                      const std::function<void(const Convex&)>& visit) const
{
    for (const Convex& piece : pieces) visit(piece.Placed(frame));
    if (!IsMesh()) return;

    const btMatrix3x3& basis = frame.getBasis();
    const btVector3 scale = ToBullet(mMeshScale);
    const btVector3 start = frame.invXform(ToBullet(box.GetCenter())) / scale;
    const btVector3 travel = ToBullet(motion) * basis / scale;
    const btVector3 half = ToBullet(box.GetSize() / 2 + Vector3::One() * 1e-4f) * basis.absolute() / scale.absolute();
    TriangleVisitor visitor(frame, mMeshScale, visit);
    btBvhTriangleMeshShape& triangles = mSurfaces.back()->GetTriangles();
    const btVector3 reach = half + travel.absolute() / 2;
    if (travel.length2() <= 4 * half.length2())
        triangles.processAllTriangles(&visitor, start + travel / 2 - reach, start + travel / 2 + reach);
    else
        triangles.performConvexcast(&visitor, start, start + travel, -half, half);
}

}  // namespace koro::bodies
