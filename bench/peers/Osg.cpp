// OpenSceneGraph 3.6: one MatrixTransform for each object over shared geometry, and fixed-function per-vertex
// lighting. The city is grouped into a quadtree, which is how OpenSceneGraph culls large scenes.
#include "OsgStage.h"
#include "SceneGraph.h"

#include <osg/Geode>
#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osg/Texture2D>

#include <algorithm>
#include <map>

using namespace bench;

namespace
{

osg::Matrix GetMatrix(const Object& object, int frame)
{
    osg::Matrix matrix(ToOsg(Mirror(object.GetRotation(frame))));
    matrix.preMultScale(osg::Vec3(object.scale, object.scale, object.scale));
    matrix.setTrans(ToOsg(Mirror(object.position)));
    return matrix;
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
        PointCamera(mViewer, camera);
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
