// Draws a picture over the 3D scene, blended by its alpha. The actor's x and y place it, in logical pixels from the
// window's centre with +Y up; its turn about Z and its scale apply too.
//
//     Handle<SpriteComponent> heart = AddComponent<SpriteComponent>(GetAssets().LoadTexture("heart.png"));
//     heart->SetAnchor(Anchor::TopLeft);
//     SetPosition({40, -40, 0});
//
// Sprites of different textures are drawn together, in order, with no atlas to build.
#pragma once

#include <koro/Components/Component.h>
#include <koro/Math/Rect.h>
#include <koro/Scene/SpriteSet.h>

namespace koro
{

class SpriteComponent : public Component
{
public:
    /// A higher draw order goes on top. Among equals, the newer sprite does.
    SpriteComponent(ComponentInit& init, const TextureRef& texture, int drawOrder = 100);

    /// Shows all of the new texture.
    void SetTexture(const TextureRef& texture);
    TextureRef GetTexture() const { return mSprites.GetTextures()[Get().texture]; }

    /// Shows part of the texture, such as one frame of a sheet: whole texels, counted from its top left.
    /// If the texture later shrinks, the sprite shows what is left of the rectangle.
    void SetSourceRect(Rect source, CallSite caller = {});
    Rect GetSourceRect() const;

    /// In logical pixels, before the actor's scale. Until it is set, one for each texel shown.
    void SetSize(Vector2 size, CallSite caller = {});
    Vector2 GetSize() const { return Get().size.x < 0 ? GetSourceRect().GetSize() : Get().size; }

    /// The point of the picture that sits at the actor and that it turns about: (0, 0) is the top left, (1, 1) the
    /// bottom right, and the default is the middle.
    void SetPivot(Vector2 pivot, CallSite caller = {});
    Vector2 GetPivot() const { return Get().pivot; }

    /// Counts the position from an edge or a corner of the window, so that it stays there through a resize.
    void SetAnchor(Anchor anchor) { Edit().anchor = anchor; }
    Anchor GetAnchor() const { return Get().anchor; }

    void SetDrawOrder(int drawOrder) { mSprites.SetDrawOrder(mId, drawOrder); }
    int GetDrawOrder() const { return mSprites.GetDrawOrder(mId); }

    /// Multiplies the colour, and an alpha below 1 fades it.
    void SetTint(Color tint, CallSite caller = {});
    Color GetTint() const { return Get().tint.ToColor(); }

    /// Until it is set, the texture's own filter is used.
    void SetFilter(Filter filter) { Edit().filter = filter; }

    void SetVisible(bool visible) { Edit().visible = visible; }
    bool IsVisible() const { return Get().visible; }

    /// Whether a pixel of the window, such as the mouse position, lies in the sprite's rectangle.
    bool ContainsPixel(Vector2 pixel) const;
    /// The alpha that it has there, of the nearest texel times the tint's: 0 outside its rectangle.
    float GetAlphaAtPixel(Vector2 pixel) const;

protected:
    ~SpriteComponent() override { mSprites.Remove(mId); }

private:
    void Withdraw() override { SetVisible(false); }

    const SpriteEntry& Get() const { return mSprites.Get(mId); }
    SpriteEntry& Edit() { return mSprites.Edit(mId); }
    /// From (0, 0) at the picture's top left to (1, 1). Nothing if the pixel is outside it.
    std::optional<Vector2> FindInPicture(Vector2 pixel) const;
    const TextureRef& Require(const TextureRef& texture) const;
    [[noreturn]] void Refuse(const std::string& what) const;

    SpriteSet& mSprites;
    SpriteId mId;
};

}  // namespace koro
