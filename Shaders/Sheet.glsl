// For vertex shaders that show a rectangle of a sheet, which SpriteSheets binds: which texels to read, and how coarsely.
uniform vec3 uSheet;  // 1 / width, 1 / height, and the deepest mipmap level

out vec3 vUvAndLevel;
flat out vec4 vUvBounds;

// The middles of the first and last texels of a mipmap level that lie wholly inside the source.
vec4 FindWholeTexels(vec4 source, float level)
{
    vec2 count = max(floor(round(1.0 / uSheet.xy) / exp2(level) + 1e-5), 1.0);
    vec4 edges = vec4(source.xy, source.xy + source.zw) * uSheet.xyxy * count.xyxy;
    return vec4(ceil(edges.xy - 0.002) + 0.5, floor(edges.zw + 0.002) - 0.5) / count.xyxy;
}

// `source` is a SpriteSheets::Source, `corner` runs from (0, 0) at its top left, and `pixels` is its real size on screen.
void WriteSheetPlace(vec4 source, vec2 corner, vec2 pixels)
{
    bool isPart = source.z >= 32768.0;
    if (isPart) source.z -= 32768.0;

    // A flat picture shrinks evenly, so one mipmap level serves all of it.
    vec2 texelsPerPixel = source.zw / max(pixels, 1e-6);
    float deepest = min(uSheet.z, floor(log2(min(source.z, source.w) + 0.5)));  // its texels still fit in the source
    float level = clamp(log2(max(texelsPerPixel.x, texelsPerPixel.y)), 0.0, deepest);

    // Staying half a texel inside the source keeps its neighbours in the sheet from bleeding in.
    float coarser = ceil(level - 0.001), inset = 0.5 * exp2(coarser);
    vec4 bounds = vec4(source.xy + inset, source.xy + source.zw - inset) * uSheet.xyxy;
    if (isPart && coarser > 0.0)  // a coarse texel may straddle two frames
    {
        bounds = FindWholeTexels(source, coarser);
        if (any(greaterThan(bounds.xy, bounds.zw)))
        {
            level = coarser - 1.0;
            bounds = FindWholeTexels(source, level);
        }
    }
    vUvBounds = bounds;
    vUvAndLevel = vec3((source.xy + source.zw * corner) * uSheet.xy, level);
}
