// The crowd in OpenSceneGraph 3.6: an osgAnimation skeleton and RigGeometry for each walker, over shared keys.
// PEER_GPU replaces the default skinning on the CPU with RigTransformHardware and a vertex shader that all share.
#include "OsgStage.h"
#include "Scenes/Crowd.h"

#include <osg/Geode>
#include <osgAnimation/BasicAnimationManager>
#include <osgAnimation/RigGeometry>
#include <osgAnimation/RigTransformHardware>
#include <osgAnimation/StackedQuaternionElement>
#include <osgAnimation/StackedTranslateElement>
#include <osgAnimation/UpdateBone>

using namespace bench;
namespace animation = osgAnimation;

namespace
{

// Each attribute holds two pairs of a joint and its weight.
constexpr const char* kSkinShader = R"(#version 120
attribute vec4 boneWeight0, boneWeight1;
uniform mat4 matrixPalette[MAX_MATRIX];
void main()
{
    mat4 skin = matrixPalette[int(boneWeight0.x)] * boneWeight0.y + matrixPalette[int(boneWeight0.z)] * boneWeight0.w +
                matrixPalette[int(boneWeight1.x)] * boneWeight1.y + matrixPalette[int(boneWeight1.z)] * boneWeight1.w;
    gl_Position = gl_ModelViewProjectionMatrix * (skin * gl_Vertex);
    float facing = dot(normalize(gl_NormalMatrix * (mat3(skin) * gl_Normal)), gl_LightSource[0].position.xyz);
    gl_FrontColor = gl_LightModel.ambient + gl_LightSource[0].diffuse * max(facing, 0.0);
})";

/// As it comes, every rig links a program and uploads weights of its own. These use the first one's.
class SharedSkinning : public animation::RigTransformHardware
{
    bool init(animation::RigGeometry& rig) override
    {
        setShader(new osg::Shader(osg::Shader::VERTEX, kSkinShader));
        if (!RigTransformHardware::init(rig)) return false;
        static animation::RigGeometry& first = rig;
        rig.getStateSet()->setAttribute(first.getStateSet()->getAttribute(osg::StateAttribute::PROGRAM));
        rig.setVertexAttribArrayList(first.getVertexAttribArrayList());
        return true;
    }
};

/// What every walker shares.
class Rig
{
public:
    Rig()
    {
        const Mesh mesh = Mirror(mWalker.mesh);
        const osg::ref_ptr positions = new osg::Vec3Array, normals = new osg::Vec3Array;
        for (const Vertex& vertex : mesh.vertices)
        {
            const Influence& influence = mWalker.influences[positions->size()];
            for (std::size_t slot = 0; slot < 4; ++slot)
                if (influence.weights[slot] > 0)
                    (*mInfluences)[std::to_string(influence.joints[slot])].emplace_back(unsigned(positions->size()),
                                                                                        influence.weights[slot]);
            positions->push_back(ToOsg(vertex.position));
            normals->push_back(ToOsg(vertex.normal));
        }
        for (auto& [name, weights] : *mInfluences) weights.setName(name);
        mShape->setVertexArray(positions);
        mShape->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
        mShape->addPrimitiveSet(new osg::DrawElementsUShort(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));

        for (const Vec3& key : mWalker.hipKeys) AddKey(*mHipKeys, ToOsg(Mirror(key)));
        for (const Joint& joint : mWalker.joints)
        {
            mKeys.emplace_back(new animation::QuatSphericalLinearSampler);
            for (const Quat& key : joint.keys) AddKey(*mKeys.back(), ToOsg(Mirror(key)));
        }
    }

    osg::Node* Spawn(Vec3 position, float startTime) const
    {
        auto* skeleton = new animation::Skeleton;
        skeleton->setDefaultUpdateCallback();
        auto* clip = new animation::Animation;
        AddBones(*skeleton, *clip);

        auto* geometry = new animation::RigGeometry;
        geometry->setSourceGeometry(mShape);
        geometry->setInfluenceMap(mInfluences);
        if (PEER_GPU) geometry->setRigTransformImplementation(new SharedSkinning);
        auto* leaf = new osg::Geode;
        leaf->addDrawable(geometry);
        skeleton->addChild(leaf);

        auto* manager = new animation::BasicAnimationManager;
        manager->registerAnimation(clip);
        manager->playAnimation(clip);
        clip->setStartTime(-startTime);
        auto* root = new osg::MatrixTransform(osg::Matrix::translate(ToOsg(Mirror(position))));
        root->setUpdateCallback(manager);
        root->addChild(skeleton);
        return root;
    }

private:
    template <class Sampler, class Value>
    static void AddKey(Sampler& sampler, const Value& value)
    {
        auto& keys = *sampler.getOrCreateKeyframeContainer();
        keys.push_back({double(keys.size()) / Walker::kKeysPerSecond, value});
    }

    void AddBones(animation::Skeleton& skeleton, animation::Animation& clip) const
    {
        const auto addChannel = [&](animation::Channel* channel, const std::string& bone, const char* element) {
            channel->setTargetName(bone);
            channel->setName(element);
            clip.addChannel(channel);
        };
        addChannel(new animation::Vec3LinearChannel(mHipKeys.get()), "0", "position");

        std::vector<osg::Group*> bones;
        for (const Joint& joint : mWalker.joints)
        {
            const std::string name = std::to_string(bones.size());
            addChannel(new animation::QuatSphericalLinearChannel(mKeys[bones.size()].get()), name, "rotation");
            auto* update = new animation::UpdateBone(name);
            auto& stack = update->getStackedTransforms();
            stack.push_back(new animation::StackedTranslateElement("position", ToOsg(Mirror(joint.offset))));
            stack.push_back(new animation::StackedQuaternionElement("rotation"));

            auto* bone = new animation::Bone(name);
            bone->setInvBindMatrixInSkeletonSpace(osg::Matrix::translate(-ToOsg(Mirror(joint.origin))));
            bone->setUpdateCallback(update);
            (joint.parent < 0 ? &skeleton : bones[std::size_t(joint.parent)])->addChild(bone);
            bones.push_back(bone);
        }
    }

    Walker mWalker;
    osg::ref_ptr<osg::Geometry> mShape = new osg::Geometry;
    osg::ref_ptr<animation::VertexInfluenceMap> mInfluences = new animation::VertexInfluenceMap;
    osg::ref_ptr<animation::Vec3LinearSampler> mHipKeys = new animation::Vec3LinearSampler;
    std::vector<osg::ref_ptr<animation::QuatSphericalLinearSampler>> mKeys;
};

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv, kCrowdScenes);
    const Crowd crowd(harness);
    const osg::ref_ptr context = OpenWindow();
    if (!context) return 1;

    osgViewer::Viewer viewer;
    SetUpViewer(viewer, context, true);
    const osg::ref_ptr root = new osg::Group;
    SetUpLighting(*root->getOrCreateStateSet());
    const Rig rig;
    for (int id = 0; id < crowd.count; ++id) root->addChild(rig.Spawn(crowd.GetPosition(id), crowd.GetStartTime(id)));
    viewer.setSceneData(root);
    viewer.realize();
    PointCamera(viewer, crowd.GetCamera());

    const auto draw = [&](int frame) { viewer.frame(double(frame) * kDeltaTime); };
    std::_Exit(harness.Run(draw, [&] { context->swapBuffersImplementation(); }));  // tearing down is not measured
}
