#include <koro/Components/SpriteComponent.h>

#include <koro/Actors/World.h>
#include <koro/Math/ToString.h>

#include <fmt/core.h>

#include <cmath>

namespace koro
{

SpriteComponent::SpriteComponent(ComponentInit& init, const TextureRef& texture, int drawOrder)
    : Component(init), mSprites(GetWorld().GetRenderScene().sprites),
      mId(mSprites.Add(GetOwner().GetNode(), Require(texture), drawOrder))
{
}

void SpriteComponent::Refuse(const std::string& what) const
{
    throw Error(fmt::format("the sprite on '{}' was given {}.", GetOwner().GetName(), what));
}

const TextureRef& SpriteComponent::Require(const TextureRef& texture) const
{
    if (!texture) Refuse("no texture. Get one from Assets::LoadTexture or Texture::Create");
    return texture;
}

void SpriteComponent::SetTexture(const TextureRef& texture)
{
    mSprites.SetTexture(mId, Require(texture));
    Edit().source = {};
}

void SpriteComponent::SetSourceRect(Rect source, CallSite caller)
{
    if (!IsFinite(source)) ThrowNotFinite("source rectangle", caller);
    const Texture& texture = *mSprites.GetTextures()[Get().texture];
    const Image& image = texture.GetImage();
    const Rect whole{std::round(source.x), std::round(source.y), std::round(source.width), std::round(source.height)};
    if (whole.IsEmpty() || !(whole.x >= 0 && whole.x + whole.width <= static_cast<float>(image.GetWidth())) ||
        !(whole.y >= 0 && whole.y + whole.height <= static_cast<float>(image.GetHeight())))
        Refuse(fmt::format("the source rectangle {} x {} at ({}, {}), which is empty or outside '{}' ({} x {})",
                           source.width, source.height, source.x, source.y, texture.GetName(), image.GetWidth(),
                           image.GetHeight()));
    Edit().source = {static_cast<std::uint16_t>(whole.x), static_cast<std::uint16_t>(whole.y),
                     static_cast<std::uint16_t>(whole.width), static_cast<std::uint16_t>(whole.height)};
}

Rect SpriteComponent::GetSourceRect() const
{
    const Image& image = mSprites.GetTextures()[Get().texture]->GetImage();
    if (Get().source[2] == 0) return {0, 0, float(image.GetWidth()), float(image.GetHeight())};
    const auto [left, top, width, height] = CropSource(Get().source, image.GetWidth(), image.GetHeight());
    return {float(left), float(top), float(width), float(height)};
}

void SpriteComponent::SetSize(Vector2 size, CallSite caller)
{
    if (!IsFinite(size)) ThrowNotFinite("size", caller);
    if (size.x < 0 || size.y < 0)
        Refuse(fmt::format("the size {}. To flip a sprite, give its actor a negative scale", ToString(size)));
    Edit().size = size;
}

void SpriteComponent::SetPivot(Vector2 pivot, CallSite caller)
{
    if (!IsFinite(pivot)) ThrowNotFinite("pivot", caller);
    Edit().pivot = pivot;
}

void SpriteComponent::SetTint(Color tint, CallSite caller)
{
    if (!IsFinite(tint)) ThrowNotFinite("tint", caller);
    CheckIsNotBytes(tint, "a sprite's tint");
    Edit().tint = tint;
}

bool SpriteComponent::ContainsPixel(Vector2 pixel) const
{
    return FindInPicture(pixel).has_value();
}

float SpriteComponent::GetAlphaAtPixel(Vector2 pixel) const
{
    const std::optional<Vector2> place = FindInPicture(pixel);
    const Rect source = GetSourceRect();
    if (!place || source.IsEmpty()) return 0;
    const auto x = static_cast<int>(source.x + Min(place->x * source.width, source.width - 1));
    const auto y = static_cast<int>(source.y + Min(place->y * source.height, source.height - 1));
    return GetTexture()->GetImage().GetPixel(x, y).ToColor().a * GetTint().a;
}

std::optional<Vector2> SpriteComponent::FindInPicture(Vector2 pixel) const
{
    const Screen& screen = GetWorld().GetScreen();
    const Affine worldFromLocal = Affine::FromMatrix4(GetOwner().GetWorldTransform());
    const SpriteQuad quad = PlaceSprite(worldFromLocal, GetSize(), GetPivot());
    const Vector2 offset = screen.PixelToSprite(pixel) - GetAnchorPoint(GetAnchor(), screen.GetSize()) - quad.topLeft;

    // Solve offset = u * across + v * down, by Cramer's rule.
    const float area = Cross(quad.across, quad.down);
    if (area == 0) return std::nullopt;
    const Vector2 place = Vector2{Cross(offset, quad.down), Cross(quad.across, offset)} / area;
    return Rect{0, 0, 1, 1}.Contains(place) ? std::optional(place) : std::nullopt;
}

}  // namespace koro
