// SFML 2.5, sprites only: one sf::Sprite and one draw call for each object.
#include "Scenes/Harness.h"

#include <SFML/Graphics.hpp>

using namespace bench;

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    const Scene& scene = harness.GetScene();
    if (scene.kind != Kind::Sprites) return kExitUnsupported;

    sf::RenderWindow window(sf::VideoMode(kWidth, kHeight), "sfml", sf::Style::None);
    window.setVerticalSyncEnabled(false);

    const std::vector<Texture> images = scene.MakeTextures();
    std::vector<sf::Texture> textures(images.size());
    for (std::size_t i = 0; i < images.size(); ++i)
    {
        textures[i].create(kSpriteSize, kSpriteSize);
        textures[i].update(images[i].rgba.data());
    }
    std::vector<Sprite> motions = scene.MakeSprites();
    std::vector<sf::Sprite> sprites;
    sprites.reserve(motions.size());
    for (const Sprite& motion : motions) sprites.emplace_back(textures[std::size_t(motion.texture)]);

    const auto draw = [&](int) {
        sf::Event event;
        while (window.pollEvent(event)) continue;
        window.clear(sf::Color(kClearColor[0], kClearColor[1], kClearColor[2]));
        for (std::size_t i = 0; i < sprites.size(); ++i)
        {
            motions[i].Step();
            sprites[i].setPosition(float(motions[i].GetLeft()), float(motions[i].GetTop()));
            window.draw(sprites[i]);
        }
    };
    return harness.Run(draw, [&] { window.display(); });
}
