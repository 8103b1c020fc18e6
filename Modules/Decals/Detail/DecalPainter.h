// Keeps a decal's mesh: a copy of the triangles that it falls on, cut to its edges. That is drawn as any mesh is, so it
// needs no pass of its own and no depth texture. It hangs on a node of its own, below the actor's.
#pragma once

#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Modules/Decals/DecalComponent.h>

namespace koro
{

class DecalPainter
{
public:
    DecalPainter(Actor& actor, Material material, int order, const DecalConfig& config);
    DecalPainter(const DecalPainter&) = delete;
    ~DecalPainter();

    /// Throws the picture from this place in the world, and from now on moves that with the actor.
    void Aim(const Affine& worldFromDecal);
    /// Paints afresh if anything has moved, and returns whether it may have. `blend` is the frame's.
    bool CatchUp(float blend);
    void Forget() { mPaintedFrom.reset(); }
    /// It then shows nothing until it is next painted.
    void Wipe();
    void SetTint(Color tint);

    /// A higher one shows over a lower.
    int GetOrder() const { return mOrder; }
    /// What was cut, in the actor's space. Null for nothing.
    const MeshRef& GetMesh() const { return mMesh; }
    /// Draws this in its place, for DecalMerger.
    void Wear(const MeshRef& mesh);
    Affine GetWorldFromMesh() const { return mScene.transforms.GetWorld(mNode); }
    /// Whether it would look the same as a part of another decal's mesh.
    bool MayMerge() const;
    bool LooksLike(const DecalPainter& other) const;

private:
    /// A mesh that it lies on, as that was.
    struct Canvas
    {
        NodeId node;
        std::weak_ptr<const Model> model;
        Affine actorFromModel;
        /// It is hidden, and watched in case it comes back.
        bool isAway = false;
    };

    Affine GetWorld(NodeId node, float blend) const;
    bool IsCurrent(const Affine& worldFromActor, const Affine& actorFromWorld, float blend) const;
    bool MayPaint(NodeId node) const;
    std::vector<NodeId> FindNear(const Box& bounds) const;
    void Paint(const Affine& worldFromActor, const Affine& actorFromWorld, float blend);

    Actor& mActor;
    RenderScene& mScene;
    /// With no decalOrder, so that two can be compared.
    Material mMaterial;
    int mOrder;
    DecalConfig mConfig;
    NodeId mNode;
    MeshRef mMesh;
    MeshRef mWorn;
    LookId mLook = kNoLook;
    LinearTint mTint;
    bool mIsRetinted = false;
    /// The decal fills the cube from -1 to 1 in a space of its own.
    Affine mActorFromCube;
    std::optional<Affine> mPaintedFrom;
    std::vector<Canvas> mCanvases;
};

}  // namespace koro
