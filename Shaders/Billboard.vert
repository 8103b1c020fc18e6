#include <koro/Quad.glsl>

// One of each for every billboard: BillboardPass::Quad.
layout(location = 0) in vec3 aTopLeft;
layout(location = 1) in vec3 aAcross;
layout(location = 2) in vec3 aDown;
layout(location = 3) in vec4 aSource;
layout(location = 4) in vec4 aTint;
layout(location = 5) in float aCover;

void main()
{
    WriteQuad(aTopLeft, aAcross, aDown, aSource, aTint, aCover);
}
