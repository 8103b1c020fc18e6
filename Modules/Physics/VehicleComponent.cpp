#include <koro/Modules/Physics/VehicleComponent.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Assets/Detail/FieldVisits.h>
#include <koro/Commons/Core/Detail/File.h>
#include <koro/Components/MeshComponent.h>
#include <koro/Modules/Physics/Detail/Blame.h>
#include <koro/Modules/Physics/Detail/CheckRange.h>
#include <koro/Modules/Physics/PhysicsSystem.h>

#include <algorithm>

namespace koro
{
namespace
{

bool IsWheelName(const std::string& name)
{
    const auto has = [lower = ToLowerCase(name)](const char* word) { return lower.find(word) != std::string::npos; };
    return (has("wheel") || has("tyre") || has("tire")) && !has("steering") && !has("spare") && !has("wheels");
}

/// Visits the meshes of an actor and its descendants, but for those that `skips` takes.
template <class Visit>
void VisitMeshes(const Actor& top, const std::function<bool(Actor&)>& skips, Visit visit)
{
    for (std::vector<const Actor*> waiting{&top}; !waiting.empty();)
    {
        const Actor& actor = *waiting.back();
        waiting.pop_back();
        for (const Handle<MeshComponent>& mesh : actor.GetComponents<MeshComponent>()) visit(mesh);
        for (const Handle<Actor>& child : actor.GetChildren())
            if (!skips || !skips(*child)) waiting.push_back(child.Get());
    }
}

Box MeasureMesh(const MeshComponent& mesh, const Affine& resultFromWorld)
{
    const Affine worldFromMesh = Affine::FromMatrix4(mesh.GetOwner().GetWorldTransform());
    return mesh.GetModel()->bounds.Transformed(resultFromWorld * worldFromMesh);
}

}  // namespace

VehicleComponent::VehicleComponent(ComponentInit& init, const VehicleSettings& settings)
    : Component(init, UpdateOrder::kPhysics - 1)
{
    SetSettings(settings);
    Actor& owner = GetOwner();
    VisitMeshes(owner, {}, [&](const Handle<MeshComponent>& mesh) { mModels.emplace_back(mesh, mesh->GetModel()); });
    const Box chassis = FindWheels();
    if (chassis.IsEmpty())
        throw Error("the vehicle '" + owner.GetName() + "' has no mesh to fit. Add a MeshComponent or a " +
                    "NodesComponent first.");

    for (const Handle<BodyComponent>& body : owner.GetComponents<BodyComponent>())
        if (body->GetKind() == BodyKind::Dynamic) mBody = body;
    if (mBody) return;
    mChassis = FitChassis(chassis);
    mBody = owner.AddComponent<BodyComponent>(
        BodySettings{.collider = *mChassis, .mass = settings.mass, .friction = 0.2f, .angularDamping = 0.5f});
}

Collider VehicleComponent::FitChassis(Box chassis) const
{
    for (const Wheel& wheel : mWheels)  // or those that stick out would sink into walls
        for (const float side : {-1.0f, 1.0f})
            if (wheel.actor) chassis.Include(wheel.hub + Vector3{0.4f, 0, 1} * (side * wheel.radius));
    for (const Wheel& wheel : mWheels) chassis.lower.y = Max(chassis.lower.y, wheel.hub.y - wheel.radius / 4);
    chassis.upper.y = Max(chassis.upper.y, chassis.lower.y + mWheels[0].radius);
    const Vector3 scale = Decompose(GetOwner().GetWorldTransform()).scale;
    return Collider::CreateBox(Abs(chassis.GetSize() / scale)).At(chassis.GetCenter() / scale);
}

void VehicleComponent::MeasureAgain()
{
    // The spring and the spin are taken out of each wheel's place, and whatever else has moved it is left in.
    for (const Wheel& wheel : mWheels)
    {
        if (!wheel.actor) continue;
        wheel.actor->SetPosition(wheel.measured.position + (wheel.actor->GetPosition() - wheel.shown.position));
        if (wheel.actor->GetRotation() == wheel.shown.rotation) wheel.actor->SetRotation(wheel.measured.rotation);
    }
    for (auto& [mesh, model] : mModels) model = mesh ? mesh->GetModel() : nullptr;
    const std::vector<Wheel> before = std::exchange(mWheels, {});
    const Box chassis = FindWheels();
    for (std::size_t i = 0; i < Min(mWheels.size(), before.size()); ++i) mWheels[i].spin = before[i].spin;
    if (chassis.IsEmpty())
        mWheels = before;
    else if (mChassis == mBody->GetSettings().collider)
        mBody->SetCollider(*(mChassis = FitChassis(chassis)));
}

Box VehicleComponent::FindWheels()
{
    const Actor& owner = GetOwner();
    const Quaternion fromWorld = Conjugate(owner.GetWorldRotation());
    const Affine ownFromWorld = Transform{fromWorld * -owner.GetWorldPosition(), fromWorld}.ToAffine();
    const auto takeWheel = [&](Actor& actor) {
        Box bounds;
        if (IsWheelName(actor.GetName()))
            VisitMeshes(actor, {}, [&](const auto& mesh) { bounds.Include(MeasureMesh(*mesh, ownFromWorld)); });
        if (!(bounds.GetSize().y > 0)) return false;
        mWheels.push_back({bounds.GetCenter(), bounds.GetSize().y / 2, &actor, fromWorld * actor.GetWorldRotation(),
                           ownFromWorld.TransformPoint(actor.GetWorldPosition()) - bounds.GetCenter(),
                           actor.GetTransform(), actor.GetTransform()});
        return true;
    };
    // What the game has since hung on it, such as a load or a beam of light, is no part of the chassis.
    Box chassis;
    VisitMeshes(owner, takeWheel, [&](const Handle<MeshComponent>& mesh) {
        if (std::ranges::any_of(mModels, [&](const auto& seen) { return seen.first == mesh; }))
            chassis.Include(MeasureMesh(*mesh, ownFromWorld));
    });
    if (chassis.IsEmpty()) return chassis;

    const Vector3 size = chassis.GetSize();
    if (mWheels.size() < 3)
    {
        mWheels.clear();
        const float radius = Max(Min(size.z / 8, size.y / 2), 1e-3f);
        for (const Vector2 corner : {Vector2{-1, 1}, {1, 1}, {-1, -1}, {1, -1}})
            mWheels.push_back({chassis.GetCenter() + Vector3{0.45f * corner.x, -0.5f, 0.35f * corner.y} * size +
                                   Vector3{0, radius, 0},
                               radius});
    }
    Box hubs;
    for (const Wheel& wheel : mWheels) hubs.Include(wheel.hub);
    for (Wheel& wheel : mWheels) wheel.steers = wheel.hub.z > Lerp(hubs.lower.z, hubs.upper.z, 0.6f);
    mWheelbase = hubs.GetSize().z;
    return chassis;
}

/// As a lever does, so that it stands level wherever its centre of mass is.
void VehicleComponent::ShareLoad()
{
    const Actor& owner = GetOwner();
    const float balance = Dot(mBody->GetCenterOfMass() - owner.GetWorldPosition(), owner.GetForward());
    const auto count = static_cast<float>(mWheels.size());
    float middle = 0, spread = 1e-9f;
    for (const Wheel& wheel : mWheels) middle += wheel.hub.z / count;
    for (const Wheel& wheel : mWheels) spread += (wheel.hub.z - middle) * (wheel.hub.z - middle);
    for (Wheel& wheel : mWheels)
        wheel.load = Clamp(1 / count + (balance - middle) * (wheel.hub.z - middle) / spread, 0.2f / count, 2 / count);
}

void VehicleComponent::SetSettings(const VehicleSettings& settings)
{
    Blame(GetOwner(), [&] {
        using bodies::CheckRange;
        CheckRange("vehicle's topSpeed", settings.topSpeed, 0.01f);
        CheckRange("vehicle's acceleration", settings.acceleration, 0);
        CheckRange("vehicle's braking", settings.braking, 0);
        CheckRange("vehicle's steering, in degrees,", settings.steering.ToDegrees(), 0, 80);
        CheckRange("vehicle's grip", settings.grip, 0);
        CheckRange("vehicle's travel", settings.travel, 0.05f, 10);
    });
    if (mBody && settings.mass != mSettings.mass) mBody->SetMass(settings.mass);
    mSettings = settings;
}

void VehicleComponent::ListFields(FieldList& fields)
{
    const SettingFields settings(fields, mSettings, [this](const VehicleSettings& changed) { SetSettings(changed); });
    settings.Add("topSpeed", &VehicleSettings::topSpeed);
    settings.Add("acceleration", &VehicleSettings::acceleration);
    settings.Add("braking", &VehicleSettings::braking);
    settings.Add("steering", &VehicleSettings::steering);
    settings.Add("grip", &VehicleSettings::grip);
    settings.Add("travel", &VehicleSettings::travel);
}

void VehicleComponent::Drive(float throttle, float right, CallSite caller)
{
    if (!IsFinite(throttle) || !IsFinite(right)) ThrowNotFinite("throttle or steering", caller);
    mThrottle = Clamp(throttle, -1, 1);
    mRight = Clamp(right, -1, 1);
}

float VehicleComponent::GetSpeed() const
{
    return mBody ? Dot(mBody->GetVelocity(), GetOwner().GetForward()) : 0;
}

int VehicleComponent::CountWheelsOnGround() const
{
    return static_cast<int>(std::ranges::count(mWheels, true, &Wheel::isOnGround));
}

void VehicleComponent::Update(float deltaTime)
{
    if (!mBody) return Destroy();
    if (deltaTime > 0 && mBody->IsEnabled())
    {
        const auto isReplaced = [](const auto& seen) { return seen.first && seen.first->GetModel() != seen.second; };
        if (std::ranges::any_of(mModels, isReplaced)) MeasureAgain();
        if (mWheels[0].load == 0) ShareLoad();
        // No sharper than the tyres can hold: speed squared, over the circle's radius, is the pull to the side.
        const float speed = GetSpeed();
        const Angle most = std::min(mSettings.steering, Atan2(9 * mSettings.grip * mWheelbase, speed * speed));
        const Angle swing = Degrees(240) * deltaTime;
        mSteer += Clamp(most * mRight - mSteer, -swing, swing);

        // Every wheel sees the body as it was, so that none is favoured by coming first.
        const Motion motion{mBody->GetCenterOfMass(), mBody->GetVelocity(), mBody->GetAngularVelocity()};
        for (Wheel& wheel : mWheels) Roll(wheel, motion, deltaTime);
        for (Wheel& wheel : mWheels) Show(wheel);
    }
    mThrottle = mRight = 0;
    mIsHandbrakeOn = false;
}

void VehicleComponent::Roll(Wheel& wheel, const Motion& motion, float deltaTime)
{
    Actor& owner = GetOwner();
    PhysicsSystem& physics = GetWorld().GetPhysics();
    const Vector3 up = owner.GetUp(), gravity = physics.GetGravity() * mBody->GetSettings().gravityScale;
    const float travel = mSettings.travel * wheel.radius;
    const Vector3 top = owner.GetWorldPosition() + owner.GetWorldRotation() * wheel.hub + up * travel;
    const auto hit = physics.CastRay({top, -up}, 2 * travel + wheel.radius,
                                     {.layers = mBody->GetSettings().collidesWith, .ignore = &owner});
    wheel.isOnGround = hit && Dot(hit->normal, up) > 0.3f;
    wheel.lift = wheel.isOnGround ? Min(travel + wheel.radius - hit->distance, travel) : -travel;
    if (!wheel.isOnGround) return;

    const Handle<BodyComponent> ground = hit->body;
    const Vector3 velocity = motion.velocity + Cross(motion.spin, hit->point - motion.center) - ground->GetVelocity() -
                             Cross(ground->GetAngularVelocity(), hit->point - ground->GetCenterOfMass());
    const Vector3 axle =
        owner.GetWorldRotation() * Quaternion(Vector3::UnitY(), wheel.steers ? mSteer : Angle()) * Vector3::UnitX();
    const Vector3 ahead = Normalize(Cross(axle, hit->normal)), side = Cross(hit->normal, ahead);
    const float speed = Dot(velocity, ahead);

    // All that follows is an acceleration of this wheel's share of the mass. The spring bears that at rest, and is let
    // go at full droop. One that is stiffer than a step can follow would gain energy.
    const float weight = Length(gravity), stiffness = Min(weight / travel, 0.15f / (deltaTime * deltaTime));
    const float spring = Max(weight + stiffness * wheel.lift - std::sqrt(stiffness) * Dot(velocity, hit->normal), 0.0f);

    // A tyre cancels its slip, and the pull of the slope that would start one.
    const auto hold = [&](Vector3 way) { return -0.35f * Dot(velocity, way) / deltaTime - Dot(gravity, way); };
    const bool isLocked = mIsHandbrakeOn && !wheel.steers;
    const bool isBraking = mThrottle * speed < -0.1f, isParked = mThrottle == 0 && std::abs(speed) < 0.5f;
    const float brake = isLocked || isParked ? kInfinity : isBraking ? mSettings.braking * std::abs(mThrottle) : 1.0f;
    const float limit = mSettings.topSpeed * (mThrottle < 0 ? 0.4f : 1) * std::abs(mThrottle);
    Vector2 pull{hold(side), Clamp(hold(ahead), -brake, brake)};
    if (mThrottle != 0 && !isBraking && !isLocked)
        pull.y = std::copysign(mSettings.acceleration, mThrottle) *
                 Clamp(4 * (limit - std::abs(speed)) / mSettings.topSpeed, -0.2f, 1);
    pull = MoveTowards(Vector2{}, pull, spring * mSettings.grip * (isLocked ? 0.35f : 1));
    if (!isLocked) wheel.spin = (wheel.spin + Radians(speed * deltaTime / wheel.radius)).Wrapped();

    // The forces act nearly level with the centre of mass, so that even a tall van leans in a bend and does not roll
    // over.
    const float mass = mBody->GetMass() * wheel.load;
    const Vector3 force = (hit->normal * spring + side * pull.x + ahead * pull.y) * mass;
    mBody->AddForce(force, hit->point + up * (0.85f * Dot(motion.center - hit->point, up)));
    // A pebble could not bear a car, and would be shot away.
    if (ground->GetKind() == BodyKind::Dynamic)
        ground->AddForce(-force * Min(ground->GetMass() / mass, 1.0f), hit->point);
}

void VehicleComponent::Show(Wheel& wheel) const
{
    if (!wheel.actor) return;
    const Actor& owner = GetOwner();
    const Quaternion turn = Quaternion::FromEuler(wheel.steers ? mSteer : Angle(), wheel.spin, {});
    wheel.actor->SetWorldPosition(owner.GetWorldPosition() +
                                  owner.GetWorldRotation() *
                                      (wheel.hub + Vector3{0, wheel.lift, 0} + turn * wheel.origin));
    wheel.actor->SetWorldRotation(owner.GetWorldRotation() * turn * wheel.rotation);
    wheel.shown = wheel.actor->GetTransform();
}

}  // namespace koro
