// OpenSceneGraph 3.6: one MatrixTransform for each object over shared geometry, and fixed-function per-vertex
// lighting. The city is grouped into a quadtree, which is how OpenSceneGraph culls large scenes.
#include "SceneGraph.h"

#include <osg/Geode>
#include <osg/Geometry>
#include <osg/LightModel>
#include <osg/Material>
#include <osg/MatrixTransform>
#include <osg/Texture2D>
#include <osgViewer/Viewer>

#include <algorithm>
#include <map>

using namespace bench;

namespace
{

osg::Vec3 ToOsg(Vec3 v)
{
    return {v.x, v.y, v.z};
}

osg::Vec4 Grey(float level)
{
    return {level, level, level, 1};
}

osg::Matrix GetMatrix(const Object& object, int frame)
{
    const Quat q = Mirror(object.GetRotation(frame));
    osg::Matrix matrix(osg::Quat(q.x, q.y, q.z, q.w));
    matrix.preMultScale(osg::Vec3(object.scale, object.scale, object.scale));
    matrix.setTrans(ToOsg(Mirror(object.position)));
    return matrix;
}

/// The harness asks for the swap itself.
struct DeferSwap : osg::GraphicsContext::SwapCallback
{
    void swapBuffersImplementation(osg::GraphicsContext*) override {}
};

osg::ref_ptr<osg::GraphicsContext> OpenWindow()
{
    const osg::ref_ptr traits = new osg::GraphicsContext::Traits;
    traits->readDISPLAY();
    traits->setUndefinedScreenDetailsToDefaultScreen();
    traits->width = kWidth;
    traits->height = kHeight;
    traits->doubleBuffer = true;
    traits->vsync = false;
    return osg::GraphicsContext::createGraphicsContext(traits);
}

void SetUpViewer(osgViewer::Viewer& viewer, osg::GraphicsContext* context, bool cull)
{
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setReleaseContextAtEndOfFrameHint(false);
    viewer.setLightingMode(osg::View::SKY_LIGHT);
    viewer.getLight()->setPosition({ToOsg(Mirror(kToLight)), 0});
    viewer.getLight()->setAmbient(Grey(0));
    viewer.getLight()->setDiffuse(Grey(kDiffuse));

    context->setSwapCallback(new DeferSwap);
    osg::Camera* camera = viewer.getCamera();
    camera->setGraphicsContext(context);
    camera->setViewport(0, 0, kWidth, kHeight);
    camera->setDrawBuffer(GL_BACK);
    camera->setReadBuffer(GL_BACK);
    camera->setClearColor(osg::Vec4(kClearColor[0], kClearColor[1], kClearColor[2], 255) / 255);
    camera->setProjectionMatrixAsPerspective(osg::RadiansToDegrees(kFovY), kAspect, kNear, kFar);
    camera->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera->setCullingMode(cull ? osg::CullSettings::VIEW_FRUSTUM_CULLING : osg::CullSettings::NO_CULLING);
}

void SetUpLighting(osg::StateSet& state)
{
    auto* material = new osg::Material;
    material->setAmbient(osg::Material::FRONT_AND_BACK, Grey(1));
    material->setDiffuse(osg::Material::FRONT_AND_BACK, Grey(1));
    state.setAttribute(material);
    auto* lightModel = new osg::LightModel;
    lightModel->setAmbientIntensity(Grey(kAmbient));
    state.setAttribute(lightModel);
    for (const int mode : {GL_CULL_FACE, GL_NORMALIZE, GL_DEPTH_TEST})
        state.setMode(GLenum(mode), osg::StateAttribute::ON);
}

osg::ref_ptr<osg::StateSet> MakeSkin(const Texture& source)
{
    auto* image = new osg::Image;
    image->allocateImage(source.size, source.size, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    std::copy(source.rgba.begin(), source.rgba.end(), image->data());
    auto* texture = new osg::Texture2D(image);  // trilinear by default
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
    osg::ref_ptr skin = new osg::StateSet;
    skin->setTextureAttributeAndModes(0, texture);
    return skin;
}

class Graph
{
public:
    Graph(const Scene& scene, osg::GraphicsContext* context)
        : mScene(scene), mContext(context), mNodes(std::size_t(scene.GetObjectCount()))
    {
        SetUpViewer(mViewer, context, IsCity());
        SetUpLighting(*mRoot->getOrCreateStateSet());
        for (const Texture& texture : scene.MakeTextures()) mSkins.push_back(MakeSkin(texture));
        for (const Mesh& mesh : scene.MakeMeshes()) AddShapes(Mirror(mesh));

        // Removal also searches the parents of the shared leaf, so each group has a leaf of its own.
        while (mGroups.size() < CountGroups(scene))
        {
            mRoot->addChild(mGroups.emplace_back(new osg::Group));
            mLeaves.emplace_back(new osg::Geode)->addChild(mShapes[0]);
        }
    }

    void Realize()
    {
        mViewer.setSceneData(mRoot);
        mViewer.realize();
    }

    void Spawn(std::size_t slot, const Object& object)
    {
        osg::MatrixTransform* node = mNodes[slot] = new osg::MatrixTransform(GetMatrix(object, 0));
        node->setDataVariance(object.spin != 0 ? osg::Object::DYNAMIC : osg::Object::STATIC);
        if (mGroups.empty())
            node->addChild(mShapes[std::size_t(object.mesh) * mSkins.size() + std::size_t(object.texture)]);
        else
            node->addChild(mLeaves[slot / kGroupSize]);
        FindParent(slot, object)->addChild(node);
    }

    void Remove(std::size_t slot) { mGroups[slot / kGroupSize]->removeChild(mNodes[slot]); }

    void Turn(std::size_t slot, const Object& object, int frame) { mNodes[slot]->setMatrix(GetMatrix(object, frame)); }

    void Draw(const Camera& camera)
    {
        mViewer.getCamera()->setViewMatrixAsLookAt(ToOsg(Mirror(camera.eye)), ToOsg(Mirror(camera.target)), {0, 1, 0});
        mViewer.frame();
    }

    void Swap() { mContext->swapBuffersImplementation(); }

private:
    bool IsCity() const { return mScene.kind == Kind::City; }

    /// Adds a geometry for each skin, all over the same arrays.
    void AddShapes(const Mesh& mesh)
    {
        const osg::ref_ptr positions = new osg::Vec3Array, normals = new osg::Vec3Array;
        const osg::ref_ptr uvs = new osg::Vec2Array;
        for (const Vertex& vertex : mesh.vertices)
        {
            positions->push_back(ToOsg(vertex.position));
            normals->push_back(ToOsg(vertex.normal));
            uvs->push_back({vertex.u, vertex.v});
        }
        const osg::ref_ptr triangles =
            new osg::DrawElementsUShort(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end());
        for (const auto& skin : mSkins)
        {
            osg::Geometry* shape = mShapes.emplace_back(new osg::Geometry);
            // Display lists are the faster where the geometry changes from draw to draw.
            shape->setUseDisplayList(IsCity());
            shape->setUseVertexBufferObjects(!IsCity());
            shape->setUseVertexArrayObject(!IsCity());
            shape->setVertexArray(positions);
            shape->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
            shape->setTexCoordArray(0, uvs, osg::Array::BIND_PER_VERTEX);
            shape->addPrimitiveSet(triangles);
            shape->setStateSet(skin);
            shape->setDataVariance(osg::Object::STATIC);
        }
    }

    osg::Group* FindParent(std::size_t slot, const Object& object)
    {
        if (object.parent >= 0) return mNodes[std::size_t(object.parent)];
        if (IsCity()) return FindQuadtreeLeaf(object.position);
        return mGroups.empty() ? mRoot : mGroups[slot / kGroupSize];
    }

    osg::Group* FindQuadtreeLeaf(Vec3 position)
    {
        osg::Group* group = mRoot;
        for (std::uint32_t side = 2; side <= 128; side *= 2)
        {
            const auto column = [&](float v) { return std::uint32_t((v / mScene.GetCitySide() + 0.5f) * float(side)); };
            osg::Group*& child = mCells[side << 16 | column(position.x) << 8 | column(position.z)];
            if (!child) group->addChild(child = new osg::Group);
            group = child;
        }
        return group;
    }

    Scene mScene;
    osg::GraphicsContext* mContext;
    osgViewer::Viewer mViewer;
    osg::ref_ptr<osg::Group> mRoot = new osg::Group;
    std::vector<osg::ref_ptr<osg::StateSet>> mSkins;
    std::vector<osg::ref_ptr<osg::Geometry>> mShapes;
    std::vector<osg::ref_ptr<osg::Group>> mGroups, mLeaves;
    std::map<std::uint32_t, osg::Group*> mCells;
    std::vector<osg::MatrixTransform*> mNodes;
};

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    const Scene& scene = harness.GetScene();
    if (scene.kind == Kind::Sprites) return kExitUnsupported;
    const osg::ref_ptr context = OpenWindow();
    if (!context) return 1;

    Graph graph(scene, context);
    std::vector<Object> objects = SpawnObjects(scene, graph);
    graph.Realize();
    std::_Exit(RunGraph(harness, graph, std::move(objects)));  // tearing down is quadratic, and is not measured
}
