// A skinned mesh needs all of its joints in one model, so each skeleton in a level stays whole, on the actor of its
// armature: its host.
#include <koro/Commons/Assets/PosedVertices.h>
#include <koro/Modules/Levels/Detail/Blueprint.h>

#include <algorithm>
#include <map>
#include <set>

namespace koro
{
namespace
{

template <class List>
decltype(auto) ByIndex(List& list, int index)
{
    return list[static_cast<std::size_t>(index)];
}

/// The lowest node that is above every joint. If they reach the top of the file, it is the part's own node.
int FindHost(const Model& model, const ModelPart& part)
{
    std::optional<int> host;
    for (const SkinJoint& joint : ByIndex(model.skins, part.skin).joints)
    {
        if (joint.node == part.node) continue;  // it only holds the points that have no weight
        int above = ByIndex(model.nodes, joint.node).parent;
        // A parent comes before its children, so the later of two is never the other's ancestor.
        for (int other = host.value_or(above); other != above;)
            (other > above ? other : above) = ByIndex(model.nodes, Max(other, above)).parent;
        host = above;
    }
    while (host.value_or(-1) >= 0 && ByIndex(model.nodes, *host).isJoint) host = ByIndex(model.nodes, *host).parent;
    return host.value_or(-1) < 0 ? part.node : *host;
}

class RigBuilder
{
public:
    RigBuilder(const Model& whole, std::span<const Affine> modelFromNode, int host)
        : mWhole(whole), mModelFromNode(modelFromNode), mHost(host),
          mHostFromModel(Inverse(ByIndex(modelFromNode, host)).value_or(Affine()))
    {
        mRig->name = whole.name + ": " + ByIndex(whole.nodes, host).name;
    }

    /// Parents must be added first. One that is not, is stood in for by a node that never moves.
    int AddNode(int index)
    {
        if (const auto known = mNodes.find(index); known != mNodes.end()) return known->second;
        ModelNode node = ByIndex(mWhole.nodes, index);
        if (const auto parent = mNodes.find(node.parent); index == mHost)
            node = {node.name, -1, {}};
        else if (node.parent == mHost)
            node.parent = -1;
        else if (parent != mNodes.end())
            node.parent = parent->second;
        else
        {
            const Affine above = node.parent < 0 ? Affine() : ByIndex(mModelFromNode, node.parent);
            node.parent = static_cast<int>(mRig->nodes.size());
            mRig->nodes.push_back({node.name + " (parent)", -1, Decompose(mHostFromModel * above)});
        }
        mRig->nodes.push_back(std::move(node));
        return mNodes[index] = static_cast<int>(mRig->nodes.size()) - 1;
    }

    /// Its morphs are the whole model's from `part.firstMorph` on.
    void AddPart(ModelPart part)
    {
        part.node = AddNode(part.node);
        part.modelFromMesh = mHostFromModel * part.modelFromMesh;
        const int firstMorph = std::exchange(part.firstMorph, 0);
        for (int i = 0; i < std::ssize(part.mesh->morphTargets); ++i)
        {
            const auto [morph, isNew] = mMorphs.try_emplace(firstMorph + i, static_cast<int>(mRig->morphs.size()));
            if (isNew) mRig->morphs.emplace_back(ByIndex(mWhole.morphs, firstMorph + i)).node = part.node;
            if (i == 0) part.firstMorph = morph->second;
        }
        if (part.skin >= 0)
        {
            const auto [skin, isNew] = mSkins.try_emplace(part.skin, static_cast<int>(mRig->skins.size()));
            if (isNew)
                for (SkinJoint& joint : mRig->skins.emplace_back(ByIndex(mWhole.skins, part.skin)).joints)
                    joint.node = AddNode(joint.node);
            part.skin = skin->second;
        }
        mRig->parts.push_back(std::move(part));
    }

    /// The channels of a clip must come together.
    void AddChannel(const Clip& source, ClipChannel channel)
    {
        const std::map<int, int>& targets = channel.property == ClipProperty::MorphWeight ? mMorphs : mNodes;
        if (!targets.contains(channel.target)) return;
        if (std::exchange(mLatestClip, &source) != &source)
            mClips.push_back({source.name, source.seconds, {}, {}, {}, {}});
        Clip& clip = mClips.back();
        const auto copy = [](std::vector<float>& to, const std::vector<float>& from, std::size_t first,
                             std::size_t count) {
            to.insert(to.end(), from.data() + first, from.data() + first + count);
            return static_cast<std::uint32_t>(to.size() - count);
        };
        channel.target = targets.at(channel.target);
        channel.firstTime = copy(clip.times, source.times, channel.firstTime, channel.keyCount);
        channel.firstValue = copy(clip.values, source.values, channel.firstValue,
                                  channel.keyCount * channel.GetValuesPerKey() * GetValueWidth(channel.property));
        clip.channels.push_back(channel);
    }

    ModelRef Finish()
    {
        const auto targets = std::make_shared<const ClipTargets>(ClipTargets{mRig->nodes, mRig->morphs});
        for (Clip& clip : mClips)
        {
            clip.targets = targets;
            mRig->clips.push_back(std::make_shared<const Clip>(std::move(clip)));
        }
        const std::vector<Affine> rigFromNode = ComputeNodeMatrices(mRig->nodes);
        std::vector<Vector3> positions;
        for (const ModelPart& part : mRig->parts)
        {
            ComputePosedVertices(*mRig, part, rigFromNode, GetSavedWeights(mRig->morphs), positions);
            for (const Vector3& position : positions) mRig->bounds.Include(position);
        }
        return mRig->parts.empty() ? nullptr : mRig;
    }

private:
    const Model& mWhole;
    std::span<const Affine> mModelFromNode;
    int mHost;
    Affine mHostFromModel;
    std::shared_ptr<Model> mRig = std::make_shared<Model>();
    // From the whole model's indices to the rig's.
    std::map<int, int> mNodes;
    std::map<int, int> mMorphs;
    std::map<int, int> mSkins;
    std::vector<Clip> mClips;
    const Clip* mLatestClip = nullptr;
};

/// For each node, the host whose skeleton it is in, or -1. `partHosts` gets the same for the parts that are skinned.
std::vector<int> FindSkeletons(const Model& model, std::vector<int>& partHosts)
{
    std::vector<int> hosts(model.nodes.size(), -1);
    for (std::size_t i = 0; i < model.parts.size(); ++i)
    {
        const ModelPart& part = model.parts[i];
        if (part.skin < 0) continue;
        const std::vector<SkinJoint>& joints = ByIndex(model.skins, part.skin).joints;
        const auto claimed =
            std::ranges::find_if(joints, [&](const SkinJoint& it) { return ByIndex(hosts, it.node) >= 0; });
        const int host = partHosts[i] = claimed != joints.end() ? ByIndex(hosts, claimed->node) : FindHost(model, part);
        for (const SkinJoint& joint : joints)
            for (int node = joint.node;
                 joint.node != part.node && node >= 0 && node != host && ByIndex(hosts, node) < 0;
                 node = ByIndex(model.nodes, node).parent)
                ByIndex(hosts, node) = host;
    }
    // What hangs on a joint goes with it, even another skeleton. So do an armature's bones that move no vertex.
    const std::set<int> armatures(partHosts.begin(), partHosts.end());
    for (std::size_t i = 0; i < hosts.size(); ++i)
    {
        const int parent = model.nodes[i].parent;
        if (parent >= 0 && ByIndex(hosts, parent) >= 0)
            hosts[i] = ByIndex(hosts, parent);
        else if (parent >= 0 && hosts[i] < 0 && model.nodes[i].isJoint && armatures.contains(parent))
            hosts[i] = parent;
    }
    for (int& host : partHosts)
        if (host >= 0 && ByIndex(hosts, host) >= 0) host = ByIndex(hosts, host);
    return hosts;
}

}  // namespace

std::vector<bool> ExtractRigs(const Model& model, std::span<Blueprint::Node> nodes)
{
    std::vector<bool> isInRig(model.parts.size());
    if (model.skins.empty()) return isInRig;
    std::vector<int> partHosts(model.parts.size(), -1);
    std::vector<int> hosts = FindSkeletons(model, partHosts);
    const std::vector<Affine> modelFromNode = ComputeNodeMatrices(model.nodes);
    std::map<int, RigBuilder> rigs;
    for (const int host : partHosts)
        if (host >= 0) rigs.try_emplace(host, model, modelFromNode, host);

    for (int i = 0; i < std::ssize(hosts); ++i)
        if (const auto rig = rigs.find(ByIndex(hosts, i)); rig != rigs.end())
        {
            rig->second.AddNode(i);
            ByIndex(nodes, i).isSpawned = false;
            ByIndex(nodes, i).isInRig = true;
        }
    std::vector<int> morphHosts = hosts;  // by the morph's node
    for (std::size_t i = 0; i < model.parts.size(); ++i)
    {
        const int node = model.parts[i].node;
        const auto rig = rigs.find(partHosts[i] >= 0     ? partHosts[i]
                                   : rigs.contains(node) ? node
                                                         : ByIndex(hosts, node));
        if (rig == rigs.end()) continue;
        if (node == rig->first || !ByIndex(nodes, node).name.isUnseen) rig->second.AddPart(model.parts[i]);
        ByIndex(morphHosts, node) = rig->first;
        ByIndex(nodes, node).isInRig = node != rig->first;
        isInRig[i] = true;
    }
    for (const ClipRef& clip : model.clips)
        for (const ClipChannel& channel : clip->channels)
        {
            const bool isMorph = channel.property == ClipProperty::MorphWeight;
            const int host = isMorph ? ByIndex(morphHosts, ByIndex(model.morphs, channel.target).node)
                                     : ByIndex(hosts, channel.target);
            if (const auto rig = rigs.find(host); rig != rigs.end()) rig->second.AddChannel(*clip, channel);
        }
    for (auto& [host, rig] : rigs)
    {
        ByIndex(nodes, host).model = rig.Finish();
        ByIndex(nodes, host).isRig = true;
    }
    return isInRig;
}

}  // namespace koro
