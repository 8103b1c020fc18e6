uniform sampler2D uGlyphs;  // how much of each texel is ink

// A glyph larger than its picture has an edge several pixels wide. Steepening it brings that back to one.
float Sharpen(float ink, float pixelsPerTexel)
{
    return clamp((ink - 0.5) * max(pixelsPerTexel, 1.0) + 0.5, 0.0, 1.0);
}
