#include <koro/Assets/Material.h>

#include <koro/Core/Containers/Hash.h>

#include <algorithm>

namespace koro
{

void Material::SetUniform(std::string_view name, UniformValue value)
{
    const auto found = std::ranges::find(uniforms, name, &Uniform::name);
    if (found != uniforms.end())
        found->value = std::move(value);
    else
        uniforms.push_back({std::string(name), std::move(value)});
}

std::uint64_t GetHash(const Material& material)
{
    // The fields that tend to differ from actor to actor. Equality decides the rest.
    Hasher hasher;
    hasher.Add(material.texture.get()).Add(material.shader.get()).Add(static_cast<std::uint64_t>(material.shading));
    hasher.Add(material.color).Add(material.emission).Add(material.uvTransform);
    hasher.Add(material.specular).Add(material.shininess).Add(material.alphaCutoff);
    for (const Uniform& uniform : material.uniforms)
        std::visit([&](const auto& value) { hasher.Add(value); }, uniform.value);
    return hasher.value;
}

}  // namespace koro
