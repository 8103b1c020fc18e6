// The inspector's typefaces, for panels of your own in GameConfig::onGui.
//
//     ImGui::PushFont(GetFont(Face::Code));
#pragma once

struct ImFont;

namespace koro
{

enum class Face
{
    Text,
    Bold,
    Code,  ///< Fixed width, for columns of numbers.
    Title
};

/// Call it only from onGui.
ImFont* GetFont(Face face);

}  // namespace koro
