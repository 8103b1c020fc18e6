// Floor's 3D scenes. A frame moves, culls and sorts the instances, then draws them in one of three ways: instanced,
// merged on the CPU, or one at a time with the back faces dropped. Tuning chooses.
#pragma once

#include "CityGrid.h"
#include "CountingSort.h"
#include "Gl.h"
#include "Instances.h"
#include "Material.h"
#include "Streaming.h"
#include "Tuning.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace bench
{

class MeshRenderer
{
public:
    MeshRenderer(const Scene& scene, const Tuning& tuning) : mScene(scene), mTuning(tuning), mMeshes(scene.MakeMeshes())
    {
        MakeInstances();
        if (tuning.facing && (scene.kind == Kind::Statues || scene.kind == Kind::Soup)) MakeFaces(mMeshes[0]);

        const GLuint program = MakeLitProgram(tuning, scene.kind);
        glUseProgram(program);
        mMatrixUniform = glGetUniformLocation(program, "clipFromWorld");
        mEyeUniform = glGetUniformLocation(program, "eye");
        UploadSkins(scene.MakeTextures(), tuning);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        MakeBuffers();
    }

    void DrawFrame(int frame)
    {
        Update(frame);
        const Camera camera = mScene.GetCamera(frame);
        const glm::mat4 clipFromWorld = GetClipFromWorld(camera);
        if (IsCity()) mGrid.Cull(clipFromWorld, camera.eye, mInstances, mOrder);
        if (mTuning.sort) SortByDepth(camera);

        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUniformMatrix4fv(mMatrixUniform, 1, GL_FALSE, &clipFromWorld[0][0]);
        glUniform3fv(mEyeUniform, 1, &camera.eye.x);
        if (mTuning.merge)
            DrawMerged(camera.eye);
        else if (!mFaces.empty())
            DrawFrontFaces(camera.eye);
        else
            DrawInstanced();
    }

private:
    struct Skin
    {
        std::uint8_t mesh, texture;
    };

    struct Face
    {
        Vec3 normal;
        float offset;
    };

    struct WorldVertex
    {
        Vec3 position, normal;
        Vec3 uv;  // z is the texture's layer
    };

    struct LayeredInstance
    {
        Instance instance;
        float layer;
    };

    bool IsCity() const { return mScene.kind == Kind::City; }

    void MakeInstances()
    {
        std::vector<Object> objects(std::size_t(mScene.GetObjectCount()));
        mOrder.resize(objects.size());
        std::iota(mOrder.begin(), mOrder.end(), 0u);
        for (const std::uint32_t i : mOrder) objects[i] = mScene.MakeObject(int(i));
        if (IsCity()) mGrid.Build(mScene.GetCitySide(), objects, mMeshes, mOrder);
        for (const std::uint32_t i : mOrder)
        {
            const Object& object = objects[i];
            mInstances.push_back({object.position, object.scale, object.GetRotation(0)});
            mSkins.push_back({std::uint8_t(object.mesh), std::uint8_t(object.texture)});
            if (object.spin != 0) mSpinners.Add(object);
        }
        if (mScene.kind == Kind::Tree) mLocals = mInstances;
    }

    void MakeFaces(const Mesh& mesh)
    {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        {
            const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
            const Vec3 normal = Cross(corner(1) - corner(0), corner(2) - corner(0));
            mFaces.push_back({normal, Dot(normal, corner(0))});
        }
        mFrontIndices.resize(mesh.indices.size());
    }

    void MakeBuffers()
    {
        if (mTuning.merge)
        {
            BindQuadStream();
            for (GLuint i = 0; i < 3; ++i) SetAttribute(i, 3, GL_FLOAT, sizeof(WorldVertex), i * sizeof(Vec3));
            mMerged.resize(kMaxQuads * 4);
            return;
        }
        for (const Mesh& mesh : mMeshes)
        {
            mVertexArrays.push_back(UploadMesh(mesh));
            for (GLuint i = 3; i < 6; ++i) glVertexAttribDivisor(i, 1);
        }
        MakeBuffer(GL_ARRAY_BUFFER);
    }

    void Update(int frame)
    {
        mScene.Churn(frame, [&](std::size_t slot, const Object& object) {
            mInstances[slot].position = object.position;
            mInstances[slot].scale = object.scale;
            mSpinners.Set(slot, object);
        });
        const float time = float(frame) * kDeltaTime;
        if (mScene.kind != Kind::Tree) return mSpinners.Update<1>(time, mInstances.data());
        mSpinners.Update<kChainDepth>(time, mInstances.data());
        UpdateChains(mLocals, mInstances);
    }

    void SortByDepth(const Camera& camera)
    {
        constexpr int kDeepest = 319;
        const Vec3 forward = Normalize(camera.target - camera.eye);
        mSort.Sort(mOrder, kDeepest + 1, [&](std::uint32_t i) {
            const int depth = std::clamp(int(Dot(mInstances[i].position - camera.eye, forward)), 0, kDeepest);
            return mTuning.sort > 0 ? depth : kDeepest - depth;
        });
    }

    void FlushAfter(int triangles)
    {
        if (!mTuning.flush) return;
        mUnflushed += triangles;
        if (mUnflushed < mTuning.flush) return;
        glFlush();
        mUnflushed = 0;
    }

    /// Writes the instance's quads in world space, and returns their end.
    WorldVertex* Merge(std::uint32_t i, Vec3 eye, WorldVertex* out) const
    {
        const Instance instance = mInstances[i];
        const Vec3 x = Rotate(instance.rotation, {1, 0, 0}), y = Rotate(instance.rotation, {0, 1, 0}), z = Cross(x, y);
        const Vec3 sx = x * instance.scale, sy = y * instance.scale, sz = z * instance.scale;
        const Vec3 localEye = ToLocalSpace(instance, eye);
        const float layer = mSkins[i].texture;
        const std::vector<Vertex>& source = mMeshes[mSkins[i].mesh].vertices;
        for (const Vertex *quad = source.data(), *end = quad + source.size(); quad != end; quad += 4)
        {
            if (mTuning.facing && Dot(quad->normal, localEye - quad->position) <= 0) continue;
            const Vec3 normal = x * quad->normal.x + y * quad->normal.y + z * quad->normal.z;
            for (const Vertex* v = quad; v != quad + 4; ++v)
            {
                const Vec3 position = instance.position + sx * v->position.x + sy * v->position.y + sz * v->position.z;
                *out++ = {position, normal, {v->u, v->v, layer}};
            }
        }
        return out;
    }

    void DrawMerged(Vec3 eye)
    {
        constexpr int kLargestMesh = 64;  // in quads: the room that one more instance needs
        const int batch = std::clamp(mTuning.flush ? mTuning.flush / 2 : kMaxQuads, 1, kMaxQuads - kLargestMesh);
        WorldVertex* out = mMerged.data();
        const auto submit = [&] {
            const int quads = int(out - mMerged.data()) / 4;
            Stream(mMerged.data(), std::size_t(quads) * 4);
            glDrawElements(GL_TRIANGLES, quads * 6, GL_UNSIGNED_SHORT, nullptr);
            FlushAfter(quads * 2);
            out = mMerged.data();
        };
        for (const std::uint32_t i : mOrder)
        {
            out = Merge(i, eye, out);
            if (out - mMerged.data() >= batch * 4) submit();
        }
        if (out != mMerged.data()) submit();
    }

    void DrawFrontFaces(Vec3 eye)
    {
        const std::vector<std::uint16_t>& indices = mMeshes[0].indices;
        for (const std::uint32_t i : mOrder)
        {
            const Vec3 localEye = ToLocalSpace(mInstances[i], eye);
            std::size_t count = 0;
            for (std::size_t face = 0; face < mFaces.size(); ++face)
            {
                // Copying every face and keeping some avoids a branch that cannot be predicted.
                std::memcpy(&mFrontIndices[count], &indices[face * 3], 3 * sizeof(std::uint16_t));
                count += Dot(mFaces[face].normal, localEye) > mFaces[face].offset ? 3u : 0u;
            }
            Stream(mFrontIndices.data(), count, GL_ELEMENT_ARRAY_BUFFER);
            glVertexAttrib4fv(3, &mInstances[i].position.x);
            glVertexAttrib4fv(4, &mInstances[i].rotation.x);
            glDrawElements(GL_TRIANGLES, GLsizei(count), GL_UNSIGNED_SHORT, nullptr);
            FlushAfter(int(count / 3));
        }
    }

    /// Sends the instances in drawing order, and returns the size of each.
    std::size_t StreamInstances()
    {
        if (!IsCity() && !mTuning.sort)
        {
            Stream(mInstances.data(), mInstances.size());
            return sizeof(Instance);
        }
        mGathered.resize(mOrder.size());
        for (std::size_t k = 0; k < mOrder.size(); ++k)
            mGathered[k] = {mInstances[mOrder[k]], float(mSkins[mOrder[k]].texture)};
        Stream(mGathered.data(), mGathered.size());
        return sizeof(LayeredInstance);
    }

    void DrawInstanced()
    {
        if (!IsCity()) return DrawInstances(0, 0, mOrder.size(), StreamInstances());
        const Indices& ends = mSort.Sort(mOrder, mMeshes.size(), [&](std::uint32_t i) { return mSkins[i].mesh; });
        const std::size_t stride = StreamInstances();
        for (std::size_t mesh = 0; mesh < mMeshes.size(); ++mesh)
            DrawInstances(mesh, mesh == 0 ? 0 : ends[mesh - 1], ends[mesh], stride);
    }

    void DrawInstances(std::size_t mesh, std::size_t first, std::size_t end, std::size_t stride)
    {
        const int indices = int(mMeshes[mesh].indices.size());
        const int batch = mTuning.flush ? mTuning.flush * 3 / indices + 1 : INT32_MAX;
        glBindVertexArray(mVertexArrays[mesh]);
        while (first < end)
        {
            const int count = std::min(int(end - first), batch);
            SetAttribute(3, 4, GL_FLOAT, stride, first * stride);
            SetAttribute(4, 4, GL_FLOAT, stride, first * stride + offsetof(Instance, rotation));
            if (IsCity()) SetAttribute(5, 1, GL_FLOAT, stride, first * stride + offsetof(LayeredInstance, layer));
            glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, nullptr, count);
            if (mTuning.flush) FlushAfter(count * indices / 3);
            first += std::size_t(count);
        }
    }

    Scene mScene;
    Tuning mTuning;
    std::vector<Mesh> mMeshes;
    std::vector<Instance> mInstances, mLocals;
    std::vector<Skin> mSkins;
    Spinners mSpinners;
    CityGrid mGrid;
    CountingSort mSort;
    Indices mOrder;  // the instances to draw

    std::vector<Face> mFaces;
    std::vector<std::uint16_t> mFrontIndices;
    std::vector<WorldVertex> mMerged;
    std::vector<LayeredInstance> mGathered;
    std::vector<GLuint> mVertexArrays;
    GLint mMatrixUniform = 0, mEyeUniform = 0;
    int mUnflushed = 0;  // triangles
};

}  // namespace bench
