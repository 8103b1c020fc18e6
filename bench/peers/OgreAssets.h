// Turns the scenes' textures and meshes into Ogre's materials and meshes.
#pragma once

#include "Scenes/Types.h"

#include <Ogre.h>

#include <string>

namespace bench
{

inline Ogre::Vector3 ToOgre(Vec3 v)
{
    return {v.x, v.y, v.z};
}

inline Ogre::MaterialPtr MakeMaterial(const std::string& name, Texture& texture)
{
    const auto size = Ogre::uint32(texture.size);
    Ogre::Image image;
    image.loadDynamicImage(texture.rgba.data(), size, size, 1, Ogre::PF_BYTE_RGBA);
    Ogre::TextureManager::getSingleton().loadImage(name, Ogre::RGN_DEFAULT, image);
    Ogre::MaterialPtr material = Ogre::MaterialManager::getSingleton().create(name, Ogre::RGN_DEFAULT);
    material->getTechnique(0)->getPass(0)->createTextureUnitState(name)->setTextureFiltering(Ogre::TFO_TRILINEAR);
    return material;
}

/// Ogre's instancing needs a vertex shader from the user.
inline void UseInstancingShader(Ogre::Material& material)
{
    const auto program = Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(
        "instanced", Ogre::RGN_DEFAULT, "glsl", Ogre::GPT_VERTEX_PROGRAM);
    // Ogre finds attributes by scanning the source, and needs a declaration for each.
    program->setSource(R"(#version 120
        attribute vec4 vertex;
        attribute vec3 normal;
        attribute vec4 uv0;
        attribute vec4 uv1;
        attribute vec4 uv2;
        attribute vec4 uv3;
        uniform mat4 clipFromWorld;
        uniform vec3 toLight;
        uniform float ambient;
        uniform float diffuse;
        void main()
        {
            mat3x4 world = mat3x4(uv1, uv2, uv3);
            gl_Position = clipFromWorld * vec4(vertex * world, 1.0);
            float facing = max(dot(normalize(vec4(normal, 0.0) * world), toLight), 0.0);
            gl_FrontColor = vec4(vec3(ambient + diffuse * facing), 1.0);
            gl_TexCoord[0] = uv0;
        })");
    Ogre::Pass* pass = material.getTechnique(0)->getPass(0);
    pass->setVertexProgram("instanced");
    const auto parameters = pass->getVertexProgramParameters();
    parameters->setNamedAutoConstant("clipFromWorld", Ogre::GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
    parameters->setNamedConstant("toLight", ToOgre(Mirror(kToLight)));
    parameters->setNamedConstant("ambient", kAmbient);
    parameters->setNamedConstant("diffuse", kDiffuse);
}

inline Ogre::MeshPtr MakeMesh(const std::string& name, const Mesh& source, const std::string& material)
{
    Ogre::ManualObject builder("builder");
    builder.begin(material);
    for (const Vertex& vertex : source.vertices)
    {
        builder.position(ToOgre(vertex.position));
        builder.normal(ToOgre(vertex.normal));
        builder.textureCoord(vertex.u, vertex.v);
    }
    for (const std::uint16_t index : source.indices) builder.index(index);
    builder.end();
    return builder.convertToMesh(name);
}

/// StaticGeometry reads meshes back, which in submit mode works only from copies in main memory.
inline void UseShadowBuffers(Ogre::Mesh& mesh, const Mesh& source)
{
    constexpr auto kUsage = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;
    auto& manager = Ogre::HardwareBufferManager::getSingleton();
    const auto vertices = manager.createVertexBuffer(sizeof(Vertex), source.vertices.size(), kUsage, true);
    const auto indices =
        manager.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_16BIT, source.indices.size(), kUsage, true);
    vertices->writeData(0, vertices->getSizeInBytes(), source.vertices.data());
    indices->writeData(0, indices->getSizeInBytes(), source.indices.data());
    mesh.getSubMesh(0)->vertexData->vertexBufferBinding->setBinding(0, vertices);
    mesh.getSubMesh(0)->indexData->indexBuffer = indices;
}

}  // namespace bench
