// The crowd in Irrlicht 1.8: one IAnimatedMeshSceneNode for each walker over a shared skinned mesh. Irrlicht skins on
// the CPU, and has no other way.
#include "IrrlichtStage.h"
#include "Scenes/Crowd.h"

using namespace bench;
using irr::scene::ISkinnedMesh;

namespace
{

ISkinnedMesh* MakeSkinnedMesh(irr::scene::ISceneManager& manager, const Walker& walker)
{
    ISkinnedMesh* mesh = manager.createSkinnedMesh();
    irr::scene::SSkinMeshBuffer* buffer = mesh->addMeshBuffer();
    for (const Vertex& v : walker.mesh.vertices)
        buffer->Vertices_Standard.push_back({ToIrrlicht(v.position), ToIrrlicht(v.normal), kWhite, {}});
    for (const irr::u16 index : walker.mesh.indices) buffer->Indices.push_back(index);
    buffer->Material.ColorMaterial = video::ECM_DIFFUSE_AND_AMBIENT;

    std::vector<ISkinnedMesh::SJoint*> joints;
    for (const Joint& source : walker.joints)
    {
        ISkinnedMesh::SJoint* joint = mesh->addJoint(source.parent < 0 ? nullptr : joints[std::size_t(source.parent)]);
        joints.push_back(joint);
        joint->LocalMatrix.setTranslation(joint->Animatedposition = ToIrrlicht(source.offset));
        float frame = 0;
        for (const Quat& q : source.keys)
            *mesh->addRotationKey(joint) = {frame++, {-q.x, -q.y, -q.z, q.w}};  // it transposes
    }
    float frame = 0;
    for (const Vec3& key : walker.hipKeys) *mesh->addPositionKey(joints[0]) = {frame++, ToIrrlicht(key)};

    for (irr::u32 vertex = 0; vertex < walker.influences.size(); ++vertex)
        for (std::size_t slot = 0; slot < 4; ++slot)
        {
            const Influence& influence = walker.influences[vertex];
            if (influence.weights[slot] == 0) continue;
            ISkinnedMesh::SWeight* weight = mesh->addWeight(joints[influence.joints[slot]]);
            weight->buffer_id = 0;
            weight->vertex_id = vertex;
            weight->strength = influence.weights[slot];
        }
    mesh->finalize();
    return mesh;
}

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv, kCrowdScenes);
    const Crowd crowd(harness);
    irr::IrrlichtDevice* device = OpenDevice(24);
    if (!device) return 1;
    irr::scene::ISceneManager& manager = *device->getSceneManager();
    irr::scene::ICameraSceneNode& camera = AddLightAndCamera(manager);

    ISkinnedMesh* mesh = MakeSkinnedMesh(manager, Walker());
    std::vector<irr::scene::IAnimatedMeshSceneNode*> nodes;
    for (int id = 0; id < crowd.count; ++id)
    {
        nodes.push_back(manager.addAnimatedMeshSceneNode(mesh, nullptr, -1, ToIrrlicht(crowd.GetPosition(id))));
        nodes.back()->setAnimationSpeed(0);
        nodes.back()->setAutomaticCulling(irr::scene::EAC_BOX | irr::scene::EAC_FRUSTUM_BOX);
    }

    const auto draw = [&](int frame) {
        for (int id = 0; id < crowd.count; ++id)
            nodes[std::size_t(id)]->setCurrentFrame(crowd.GetTime(id, frame) * Walker::kKeysPerSecond);
        DrawScene(*device, camera, crowd.GetCamera());
    };
    return harness.Run(draw, [&] { device->getVideoDriver()->endScene(); });
}
