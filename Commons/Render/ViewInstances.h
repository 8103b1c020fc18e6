// The instances that are worked out afresh for one camera's view: those that move, are posed or are seen through. The
// view and its shadow maps are all culled before any is drawn, so each instance and each pose is sent once.
#pragma once

#include <koro/Commons/Render/MeshStock.h>
#include <koro/Commons/Render/PosedParts.h>

namespace koro
{

/// One part of a model, ready to be listed for drawing.
struct ViewPart
{
    const BatchedPart* source;
    /// In world space. A skinned part may reach beyond it.
    Sphere bounds;
    InstanceCode code;
    /// Which table the code is for.
    bool isResting;
    bool isMirrored;
    bool isSkinned;
    /// True for a skinned part that is known to be out of view.
    bool isUnseen;
};

class ViewInstances
{
public:
    ViewInstances(const GlInfo& gl, const MeshStock& stock) : mGl(gl), mStock(stock), mPosed(gl) {}

    /// `isShared` says whether a mesh may be asked for more than once.
    void Begin(const RenderScene& scene, bool isShared);

    /// One rigid part of a mesh that moves, in the small form if that will do.
    InstanceCode AddMoving(NodeId node, const ShownMesh& mesh, const BatchedPart& part, int sizeClass);
    /// Size classes from this one up are too large for a SmallInstance.
    int GetSmallBelow() const { return mSmallBelow; }
    /// Adds up to `most` SmallInstances, with no test of room for each. Nothing else may be added while it lives.
    class SmallWriter
    {
    public:
        SmallWriter(ViewInstances& owner, std::size_t most) : mAll(owner.mInstances), mCount(mAll.size())
        {
            mAll.MakeRoom(most);
            mFirst = mAll.data();
        }
        SmallWriter(const SmallWriter&) = delete;
        ~SmallWriter() { mAll.ResizeForOverwrite(mCount); }

        InstanceCode Add(const SmallInstance& instance)
        {
            mFirst[mCount] = instance;
            return static_cast<InstanceCode>(2 * mCount++) + kSmallInstanceBit;
        }

    private:
        FlatArray<SmallInstance>& mAll;
        SmallInstance* mFirst = nullptr;
        std::size_t mCount;
    };

    bool IsShared() const { return mIsShared; }
    /// For a moving mesh with a simple look. `add` gives its code, and is called only the first time.
    template <class AddIt>
    InstanceCode GetOnly(NodeId node, AddIt add)
    {
        if (mIsShared && mMemos[node].view == mView) return mMemos[node].first;
        const InstanceCode code = add();
        if (mIsShared) mMemos[node] = {mView, code};
        return code;
    }
    /// For any mesh. They are good until the next call.
    std::span<const ViewPart> GetParts(NodeId node, const ShownMesh& mesh, bool isResting, const SizeJudge& judge);

    void Upload();
    void Bind() const { mTables.GetLatest()->Bind(); }
    const PoseTexture& GetPoses() const { return mPosed.GetTexture(); }

private:
    struct Memo
    {
        std::uint32_t view = 0;
        /// A simple look's code, or else an index into mParts.
        std::uint32_t first = 0;
    };

    InstanceCode Add(const Instance& instance);
    void AddRigidParts(NodeId node, const ShownMesh& mesh, bool isResting, const SizeJudge& judge);
    void AddPosedParts(NodeId node, const ShownMesh& mesh, const SizeJudge& judge);

    const GlInfo& mGl;
    const MeshStock& mStock;
    const DrawnTransforms* mDrawn = nullptr;
    PosedParts mPosed;
    FlatArray<SmallInstance> mInstances;  // an Instance takes two places
    GlRotation<TableTexture> mTables;
    std::size_t mMovingCount = 0;
    int mSmallBelow = 0;

    bool mIsShared = false;
    std::uint32_t mView = 0;
    FlatArray<Memo> mMemos;  // by node
    FlatArray<ViewPart> mParts;
    std::size_t mKeptParts = 0;
};

}  // namespace koro
