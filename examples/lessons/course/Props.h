// The things that lessons put on a Stage. Each is drawn through a matrix, which may hold a perspective. A colour with
// an alpha below 1 makes a ghost.
#pragma once

#include "Stage.h"

namespace lessons
{

/// A level grid of metre squares, behind everything else.
void DrawFloor(Stage& stage, int reach, const Matrix4& matrix = {});
/// X in red, Y in green and Z in blue.
void DrawAxes(Stage& stage, const Matrix4& matrix, float length, bool named = false);
/// In the plane z = 0.
void DrawRing(Stage& stage, const Matrix4& matrix, float radius, Color color, float width);

void DrawBlock(Stage& stage, const Matrix4& matrix, Vector3 center, Vector3 size, Color color);
/// A metre wide, standing on the origin, with its door towards -Z.
void DrawHouse(Stage& stage, const Matrix4& matrix, Color color);
/// Its nose is at +Z, a metre from the origin.
void DrawAeroplane(Stage& stage, const Matrix4& matrix, Color color);
/// Its lens is at the origin, and it looks along +Z.
void DrawCamera(Stage& stage, const Matrix4& matrix);
/// The edges of the cube from -1 to 1, with its near face tinted. Through worldFromClip, that is a camera's frustum.
void DrawClipCube(Stage& stage, const Matrix4& matrix, Color color);

}  // namespace lessons
