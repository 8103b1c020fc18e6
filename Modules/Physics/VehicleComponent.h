// Makes its actor a car: one body, held up by a ray and a spring at each wheel. It faces +Z.
//
//     AddComponent<NodesComponent>("kart.glb");
//     mKart = AddComponent<VehicleComponent>();
//     mKart->Drive(GetInput().GetAxis(Key::S, Key::W), GetInput().GetAxis(Key::A, Key::D));
//
// Its wheels are the descendants with "wheel" or "tyre" in their names, and it moves them as they roll, steer and
// spring. With none, it has an unseen one at each corner.
#pragma once

#include <koro/Actors/Actor.h>
#include <koro/Modules/Physics/BodyComponent.h>

#include <optional>

namespace koro
{

class MeshComponent;

struct VehicleSettings
{
    /// Unless the actor has a body already.
    float mass = 600;
    /// In metres a second, and those each second.
    float topSpeed = 20;
    float acceleration = 8;
    float braking = 16;
    /// At a walking pace. The faster it goes, the less it steers.
    Angle steering = Degrees(35);
    /// The tyres hold up to this many times their load. Below 1, it drifts.
    float grip = 1.6f;
    /// How far a wheel can rise and drop from where it rests, in wheel radii.
    float travel = 0.6f;
};

class VehicleComponent : public Component
{
public:
    /// The actor needs its meshes first. Unless it has a dynamic body, it gets a box that clears the ground.
    explicit VehicleComponent(ComponentInit& init, const VehicleSettings& settings = {});

    void Update(float deltaTime) override;

    /// Each from -1 to 1, for this step. Against the way that it moves, the throttle brakes and then reverses.
    void Drive(float throttle, float right, CallSite caller = {});
    /// Locks the rear wheels for this step, so that the tail slides out.
    void PullHandbrake() { mIsHandbrakeOn = true; }

    /// Metres a second, and negative in reverse.
    float GetSpeed() const;
    int CountWheelsOnGround() const;

    void SetSettings(const VehicleSettings& settings);
    VehicleSettings GetSettings() const { return mSettings; }
    void ListFields(FieldList& fields) override;

private:
    struct Wheel
    {
        /// Where it rests, in metres along the vehicle's axes.
        Vector3 hub;
        float radius = 0;
        Handle<Actor> actor{};
        /// The actor's, along the same axes and from the hub.
        Quaternion rotation{};
        Vector3 origin{};
        /// The actor's own transform as it was measured, and as it was last shown.
        Transform measured{};
        Transform shown{};
        bool steers = false;
        /// Its share of the weight at rest.
        float load = 0;
        /// How far it is pushed up.
        float lift = 0;
        Angle spin{};
        bool isOnGround = false;
    };

    struct Motion
    {
        Vector3 center;
        Vector3 velocity;
        Vector3 spin;
    };

    /// Returns the bounds of the meshes that are no wheels.
    Box FindWheels();
    Collider FitChassis(Box chassis) const;
    /// For when a model has been reloaded or replaced.
    void MeasureAgain();
    void ShareLoad();
    void Roll(Wheel& wheel, const Motion& motion, float deltaTime);
    void Show(Wheel& wheel) const;

    VehicleSettings mSettings;
    Handle<BodyComponent> mBody;
    std::vector<Wheel> mWheels;
    /// The meshes that it began with, and what each showed when it was last measured.
    std::vector<std::pair<Handle<MeshComponent>, ModelRef>> mModels;
    /// The one that it gave the body, if any.
    std::optional<Collider> mChassis;
    float mWheelbase = 0;
    float mThrottle = 0;
    float mRight = 0;
    bool mIsHandbrakeOn = false;
    Angle mSteer;
};

}  // namespace koro
