// What a node hands down beside its place: being hidden, its render layer and its opacity.
#include <koro/Commons/Scene/Detail/TransformStore.h>

namespace koro::detail
{

void TransformStore::SetHidden(NodeId node, bool hidden)
{
    if (hidden == IsHiddenItself(node)) return;
    Touch(node);
    Set(node, kHiddenItself, hidden);
    SpreadHidden(node);
}

void TransformStore::SpreadHidden(NodeId root)
{
    WalkSubtree(root, [this](NodeId node) {
        const bool hidden = IsHiddenItself(node) || (HasParent(node) && IsHidden(GetParent(node)));
        if (hidden == IsHidden(node)) return false;
        Set(node, kHidden, hidden);
        Restyle(node);
        return true;
    });
}

void TransformStore::SetLayer(NodeId node, int layer)
{
    if (layer == (node < mHeritages.size() ? mHeritages[node].ownLayer : 0)) return;
    mHeritages.GrowTo(GetCapacity());
    mHeritages[node].ownLayer = layer;
    Touch(node);
    SpreadHeritage(node);
}

void TransformStore::SetOpacity(NodeId node, float opacity)
{
    if (opacity == GetOwnOpacity(node)) return;
    mHeritages.GrowTo(GetCapacity());
    mHeritages[node].ownOpacity = opacity;
    Touch(node);
    SpreadHeritage(node);
}

void TransformStore::SpreadHeritage(NodeId root)
{
    mHeritages.GrowTo(GetCapacity());
    WalkSubtree(root, [this](NodeId node) {
        const NodeId parent = GetParent(node);
        Heritage& own = mHeritages[node];
        const int layer = own.ownLayer == 0 && HasParent(node) ? GetLayer(parent) : own.ownLayer;
        float opacity = own.ownOpacity;
        NodeId fadeRoot = opacity < 1 ? node : kNoNode;
        if (HasParent(node) && IsFaded(parent))
        {
            opacity *= GetOpacity(parent);
            fadeRoot = GetFadeRoot(parent);
        }
        if (layer == GetLayer(node) && opacity == own.opacity && fadeRoot == own.fadeRoot) return false;

        own.opacity = opacity;
        own.fadeRoot = fadeRoot;
        mNodes[node].layer = static_cast<std::uint8_t>(layer);
        Set(node, kFaded, fadeRoot != kNoNode);
        Restyle(node);
        return true;
    });
}

}  // namespace koro::detail
