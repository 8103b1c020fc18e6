// Ogre 1.12 on its GL render system, with per-vertex lighting. It is built twice:
//   ogre        one SceneNode and Entity for each object; the city uses the octree scene manager.
//   ogre-batch  Ogre's opt-in batching: an InstanceManager with a hand-written vertex shader, and StaticGeometry
//               for the city, whose props can then no longer move.
#include "OgreAssets.h"
#include "SceneGraph.h"

#include <Ogre.h>

using namespace bench;

namespace
{

constexpr bool kBatch = PEER_BATCH;

Ogre::Quaternion GetOrientation(const Object& object, int frame)
{
    const Quat q = Mirror(object.GetRotation(frame));
    return {q.w, q.x, q.y, q.z};
}

Ogre::RenderWindow* OpenWindow(Ogre::Root& root)
{
    root.loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL");
    root.loadPlugin(OGRE_PLUGIN_DIR "/Plugin_OctreeSceneManager");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    const Ogre::NameValuePairList options{{"vsync", "false"}, {"FSAA", "0"}};
    Ogre::RenderWindow* window = root.createRenderWindow("ogre", kWidth, kHeight, false, &options);
    window->setAutoUpdated(false);  // the harness draws and swaps separately
    return window;
}

class Graph
{
public:
    explicit Graph(const Scene& scene)
        : mScene(scene), mWindow(OpenWindow(mRoot)),
          mManager(mRoot.createSceneManager(IsCity() && !kBatch ? "OctreeSceneManager" : "DefaultSceneManager")),
          mNodes(std::size_t(scene.GetObjectCount())), mInstances(mNodes.size())
    {
        const float half = scene.GetCitySide() / 2 + 4;
        const Ogre::AxisAlignedBox bounds(-half, -half, -half, half, half, half);
        if (IsCity()) mManager->setOption("Size", &bounds);
        mTop = mManager->getRootSceneNode();
        AddLight();
        AddCamera();
        AddAssets();
        if (IsInstanced())
            mInstancer = mManager->createInstanceManager("instancer", "mesh0", Ogre::RGN_DEFAULT,
                                                         Ogre::InstanceManager::HWInstancingBasic,
                                                         std::min<std::size_t>(mNodes.size(), 1024));
        else
            while (mGroups.size() < CountGroups(scene)) mGroups.push_back(mTop->createChildSceneNode());
    }

    bool IsMerged() const { return kBatch && IsCity(); }

    /// Takes the place of spawning when IsMerged().
    void BuildStaticGeometry()
    {
        Ogre::StaticGeometry* geometry = mManager->createStaticGeometry("city");
        geometry->setRegionDimensions(Ogre::Vector3(64));
        std::vector<Ogre::Entity*> patterns;
        for (const Ogre::MeshPtr& mesh : mMeshes)
            for (const Ogre::MaterialPtr& material : mMaterials)
                patterns.emplace_back(mManager->createEntity(mesh))->setMaterial(material);
        for (int i = 0; i < mScene.count; ++i)
        {
            const Object object = mScene.MakeObject(i);
            geometry->addEntity(patterns[std::size_t(object.mesh) * mMaterials.size() + std::size_t(object.texture)],
                                ToOgre(Mirror(object.position)), GetOrientation(object, 0),
                                Ogre::Vector3(object.scale));
        }
        geometry->build();
    }

    void Spawn(std::size_t slot, const Object& object)
    {
        if (IsInstanced()) mInstances[slot] = mInstancer->createInstancedEntity("skin0");
        if (IsInstanced() && mScene.kind != Kind::Tree)  // an instance needs a node only in order to have a parent
        {
            mInstances[slot]->setPosition(ToOgre(Mirror(object.position)), false);
            mInstances[slot]->setScale(Ogre::Vector3(object.scale));
            return;
        }
        Ogre::SceneNode* parent = mGroups.empty() ? mTop : mGroups[slot / kGroupSize];
        if (object.parent >= 0) parent = mNodes[std::size_t(object.parent)];
        mNodes[slot] = parent->createChildSceneNode(ToOgre(Mirror(object.position)), GetOrientation(object, 0));
        mNodes[slot]->setScale(Ogre::Vector3(object.scale));
        mNodes[slot]->attachObject(IsInstanced() ? mInstances[slot] : MakeEntity(object));
    }

    void Remove(std::size_t slot)
    {
        if (IsInstanced()) return mManager->destroyInstancedEntity(mInstances[slot]);
        mManager->destroyMovableObject(mNodes[slot]->detachObject(static_cast<unsigned short>(0)));
        mManager->destroySceneNode(mNodes[slot]);
    }

    void Turn(std::size_t slot, const Object& object, int frame)
    {
        if (mNodes[slot])
            mNodes[slot]->setOrientation(GetOrientation(object, frame));
        else
            mInstances[slot]->setOrientation(GetOrientation(object, frame));
    }

    void Draw(const Camera& camera)
    {
        mCameraNode->setPosition(ToOgre(Mirror(camera.eye)));
        mCameraNode->lookAt(ToOgre(Mirror(camera.target)), Ogre::Node::TS_WORLD);
        mRoot.renderOneFrame();
        mWindow->update(false);
    }

    void Swap() { mWindow->swapBuffers(); }

private:
    bool IsCity() const { return mScene.kind == Kind::City; }
    bool IsInstanced() const { return kBatch && !IsCity(); }

    void AddLight()
    {
        mManager->setAmbientLight(Ogre::ColourValue(kAmbient, kAmbient, kAmbient));
        Ogre::Light* light = mManager->createLight();
        light->setType(Ogre::Light::LT_DIRECTIONAL);
        light->setDiffuseColour(kDiffuse, kDiffuse, kDiffuse);
        Ogre::SceneNode* node = mTop->createChildSceneNode();
        node->attachObject(light);
        node->setDirection(-ToOgre(Mirror(kToLight)), Ogre::Node::TS_WORLD);
    }

    void AddCamera()
    {
        Ogre::Camera* camera = mManager->createCamera("camera");
        camera->setFOVy(Ogre::Radian(kFovY));
        camera->setAspectRatio(kAspect);
        camera->setNearClipDistance(kNear);
        camera->setFarClipDistance(kFar);
        mCameraNode = mTop->createChildSceneNode();
        mCameraNode->attachObject(camera);
        mCameraNode->setFixedYawAxis(true);
        const Ogre::ColourValue background(kClearColor[0], kClearColor[1], kClearColor[2], 255);
        mWindow->addViewport(camera)->setBackgroundColour(background / 255);
    }

    void AddAssets()
    {
        for (Texture& texture : mScene.MakeTextures())
        {
            mMaterials.push_back(MakeMaterial("skin" + std::to_string(mMaterials.size()), texture));
            if (IsInstanced()) UseInstancingShader(*mMaterials.back());
        }
        for (const Mesh& source : mScene.MakeMeshes())
        {
            const Mesh mirrored = Mirror(source);
            mMeshes.push_back(MakeMesh("mesh" + std::to_string(mMeshes.size()), mirrored, "skin0"));
            if (IsMerged()) UseShadowBuffers(*mMeshes.back(), mirrored);
        }
    }

    Ogre::MovableObject* MakeEntity(const Object& object)
    {
        Ogre::Entity* entity = mManager->createEntity(mMeshes[std::size_t(object.mesh)]);
        if (object.texture != 0) entity->setMaterial(mMaterials[std::size_t(object.texture)]);
        return entity;
    }

    Scene mScene;
    Ogre::Root mRoot{"", "", ""};
    Ogre::RenderWindow* mWindow;
    Ogre::SceneManager* mManager;
    Ogre::SceneNode* mTop = nullptr;
    Ogre::SceneNode* mCameraNode = nullptr;
    Ogre::InstanceManager* mInstancer = nullptr;
    std::vector<Ogre::MaterialPtr> mMaterials;
    std::vector<Ogre::MeshPtr> mMeshes;
    std::vector<Ogre::SceneNode*> mGroups, mNodes;
    std::vector<Ogre::InstancedEntity*> mInstances;
};

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    const Scene& scene = harness.GetScene();
    if (scene.kind == Kind::Sprites) return kExitUnsupported;

    Ogre::LogManager logs;
    logs.createLog("ogre", true, std::getenv("OGRE_VERBOSE") != nullptr, true);
    Graph graph(scene);
    std::vector<Object> objects;
    if (graph.IsMerged())
        graph.BuildStaticGeometry();
    else
        objects = SpawnObjects(scene, graph);
    std::_Exit(RunGraph(harness, graph, std::move(objects)));  // tearing down is slow, and is not measured
}
