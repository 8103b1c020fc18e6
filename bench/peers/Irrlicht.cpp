// Irrlicht 1.8: one IMeshSceneNode for each object, static vertex buffers and fixed-function per-vertex lighting.
// Sprites use draw2DImage. Irrlicht is left-handed, so the scene needs no conversion.
#include "IrrlichtStage.h"
#include "SceneGraph.h"

using namespace bench;

namespace
{

irr::core::vector3df GetEulerDegrees(const Object& object, int frame)
{
    return irr::core::vector3df(object.tilt, object.GetYaw(frame), 0) * irr::core::RADTODEG;
}

std::vector<video::ITexture*> UploadTextures(const Scene& scene, video::IVideoDriver& driver)
{
    driver.setTextureCreationFlag(video::ETCF_CREATE_MIP_MAPS, scene.kind != Kind::Sprites);
    std::vector<video::ITexture*> textures;
    for (Texture& texture : scene.MakeTextures())
    {
        for (std::size_t i = 0; i < texture.rgba.size(); i += 4) std::swap(texture.rgba[i], texture.rgba[i + 2]);
        const auto size = irr::u32(texture.size);
        video::IImage* image = driver.createImageFromData(video::ECF_A8R8G8B8, {size, size}, texture.rgba.data());
        textures.push_back(driver.addTexture(std::to_string(textures.size()).c_str(), image));
        image->drop();
    }
    return textures;
}

irr::scene::SMesh* ConvertMesh(const Mesh& source)
{
    auto* buffer = new irr::scene::SMeshBuffer;
    for (const Vertex& v : source.vertices)
        buffer->Vertices.push_back({ToIrrlicht(v.position), ToIrrlicht(v.normal), kWhite, {v.u, v.v}});
    for (const irr::u16 index : source.indices) buffer->Indices.push_back(index);
    buffer->recalculateBoundingBox();
    buffer->Material.NormalizeNormals = true;
    buffer->Material.ColorMaterial = video::ECM_DIFFUSE_AND_AMBIENT;
    buffer->Material.TextureLayer[0].TrilinearFilter = true;

    auto* mesh = new irr::scene::SMesh;
    mesh->addMeshBuffer(buffer);
    mesh->recalculateBoundingBox();
    mesh->setHardwareMappingHint(irr::scene::EHM_STATIC);
    return mesh;
}

class Graph
{
public:
    Graph(const Scene& scene, irr::IrrlichtDevice& device)
        : mDevice(device), mManager(*device.getSceneManager()),
          mTextures(UploadTextures(scene, *device.getVideoDriver())), mNodes(std::size_t(scene.GetObjectCount())),
          // Box in box and box in frustum together. The other scenes are wholly in view.
          mCulling(scene.kind == Kind::City ? irr::scene::EAC_BOX | irr::scene::EAC_FRUSTUM_BOX : irr::scene::EAC_OFF)
    {
        // By default, meshes of under 500 vertices get no vertex buffer.
        device.getVideoDriver()->setMinHardwareBufferVertexCount(0);
        for (const Mesh& mesh : scene.MakeMeshes()) mMeshes.push_back(ConvertMesh(mesh));

        while (mGroups.size() < CountGroups(scene)) mGroups.push_back(mManager.addEmptySceneNode());
    }

    void Spawn(std::size_t slot, const Object& object)
    {
        irr::scene::ISceneNode* parent = mGroups.empty() ? nullptr : mGroups[slot / kGroupSize];
        if (object.parent >= 0) parent = mNodes[std::size_t(object.parent)];
        mNodes[slot] =
            mManager.addMeshSceneNode(mMeshes[std::size_t(object.mesh)], parent, -1, ToIrrlicht(object.position),
                                      GetEulerDegrees(object, 0), irr::core::vector3df(object.scale));
        mNodes[slot]->setMaterialTexture(0, mTextures[std::size_t(object.texture)]);
        mNodes[slot]->setAutomaticCulling(mCulling);
    }

    void Remove(std::size_t slot) { mNodes[slot]->remove(); }

    void Turn(std::size_t slot, const Object& object, int frame)
    {
        mNodes[slot]->setRotation(GetEulerDegrees(object, frame));
    }

    void Draw(const Camera& camera) { DrawScene(mDevice, *mCamera, camera); }

    void Swap() { mDevice.getVideoDriver()->endScene(); }

private:
    irr::IrrlichtDevice& mDevice;
    irr::scene::ISceneManager& mManager;
    irr::scene::ICameraSceneNode* mCamera = &AddLightAndCamera(mManager);
    std::vector<video::ITexture*> mTextures;
    std::vector<irr::scene::SMesh*> mMeshes;
    std::vector<irr::scene::ISceneNode*> mGroups, mNodes;
    irr::u32 mCulling;
};

int RunSprites(const Harness& harness, irr::IrrlichtDevice& device)
{
    const Scene& scene = harness.GetScene();
    video::IVideoDriver& driver = *device.getVideoDriver();
    const std::vector<video::ITexture*> textures = UploadTextures(scene, driver);
    std::vector<Sprite> sprites = scene.MakeSprites();

    const irr::core::recti source(0, 0, kSpriteSize, kSpriteSize);
    const auto draw = [&](int) {
        device.run();
        driver.beginScene(true, false, kBackground);
        for (Sprite& sprite : sprites)
        {
            sprite.Step();
            const irr::core::position2di corner(sprite.GetLeft(), sprite.GetTop());
            driver.draw2DImage(textures[std::size_t(sprite.texture)], corner, source, nullptr, kWhite, true);
        }
    };
    return harness.Run(draw, [&] { driver.endScene(); });
}

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    const Scene& scene = harness.GetScene();

    irr::IrrlichtDevice* device = OpenDevice(scene.kind == Kind::Sprites ? 0 : 24);
    if (!device) return 1;
    if (scene.kind == Kind::Sprites) return RunSprites(harness, *device);

    Graph graph(scene, *device);
    return RunGraph(harness, graph, SpawnObjects(scene, graph));
}
