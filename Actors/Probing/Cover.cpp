#include <koro/Actors/Probing/Cover.h>

#include <koro/Actors/Probing/ModelHit.h>
#include <koro/Actors/Probing/Prober.h>

#include <algorithm>
#include <list>

namespace koro
{
namespace
{

struct SightSample
{
    const Patch* patch;
    Vector2 pixel;
};

/// A mesh that sticks out from behind another mostly does so at a corner.
void AddOutermostCorners(const Footprint& footprint, std::vector<SightSample>& samples)
{
    for (int degrees = 0; degrees < 360; degrees += 15)
    {
        const Vector2 outward{Cos(Degrees(degrees)), Sin(Degrees(degrees))};
        SightSample best{footprint.patches.data(), footprint.patches[0].corners[0]};
        for (const Patch& patch : footprint.patches)
            for (const Vector2& corner : patch.corners)
                if (Dot(corner, outward) > Dot(best.pixel, outward)) best = {&patch, corner};
        const auto& [a, b, c] = best.patch->corners;
        samples.push_back({best.patch, MoveTowards(best.pixel, (a + b + c) / 3, 1)});
    }
}

std::vector<SightSample> ChooseSamples(const Footprint& footprint)
{
    constexpr int kCount = 1000;
    std::vector<SightSample> samples;
    AddOutermostCorners(footprint, samples);
    Random random;
    for (int i = 0; i < kCount; ++i)
    {
        const double area = footprint.frontArea * (i + 0.5) / kCount;
        const Patch& patch = *std::ranges::lower_bound(footprint.patches, area, {}, &Patch::areaSoFar);
        const Vector2 onEdge = Lerp(patch.corners[1], patch.corners[2], random.Float());
        samples.push_back({&patch, Lerp(patch.corners[0], onEdge, std::sqrt(random.Float()))});
    }
    return samples;
}

/// A mesh that has stopped a ray. It probably stops the next too, and asking it is far cheaper than asking the World.
struct Blocker
{
    Blocker(Prober& prober, const MeshComponent& mesh) : model(prober.Place(mesh)), actor(&mesh.GetOwner()) {}

    PlacedModel model;
    Handle<Actor> actor;
    int rays = 0;
    float depth = 0;
    float meshDepth = 0;
};

}  // namespace

Cover FindCover(const MeshComponent& mesh, const Footprint& footprint)
{
    const World& world = mesh.GetWorld();
    const View view = world.GetView();
    const Affine viewFromWorld = Affine::FromMatrix4(view.GetViewFromWorld());
    const Actor* owner = &mesh.GetOwner();
    PickOptions options{.filter = [owner](const Actor& other) { return &other != owner; }, .opaqueOnly = true};

    std::list<Blocker> blockers;  // the latest to stop a ray comes first
    for (const SightSample& sample : ChooseSamples(footprint))
    {
        const Ray ray = view.ScreenToRay(sample.pixel / mesh.GetWorld().GetScreen().GetPixelScale());
        const Ray inView = ray.Transformed(viewFromWorld);
        const std::optional<float> toMesh = Intersect(inView, sample.patch->plane);
        if (!toMesh) continue;
        options.maxDistance = *toMesh * 0.99999f;  // surfaces in one plane do not cover each other

        std::optional<PickHit> hit;
        auto blocker = std::ranges::find_if(blockers, [&](Blocker& known) {
            hit = FindHit(known.model, ray, options.maxDistance, options);
            return hit.has_value();
        });
        if (!hit) hit = world.Pick(ray, options);
        if (!hit) return {};
        if (blocker == blockers.end()) blocker = blockers.emplace(blocker, Prober::Of(world), *hit->mesh);

        blockers.splice(blockers.begin(), blockers, blocker);
        ++blocker->rays;
        blocker->depth = inView.GetPoint(hit->distance).z;
        blocker->meshDepth = inView.GetPoint(*toMesh).z;
    }

    if (blockers.empty()) return {};
    const Blocker& main = *std::ranges::max_element(blockers, {}, &Blocker::rays);
    const auto others = std::ranges::count_if(blockers, [&](const Blocker& one) { return one.actor != main.actor; });
    return {main.actor, main.depth, main.meshDepth, static_cast<int>(others)};
}

}  // namespace koro
