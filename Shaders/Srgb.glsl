// Light adds and multiplies in linear amounts; screens and paint programs count in sRGB.

vec3 SrgbToLinear(vec3 srgb)
{
    return mix(pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
}

vec3 LinearToSrgb(vec3 light)
{
    return mix(1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThanEqual(light, vec3(0.0031308)));
}
