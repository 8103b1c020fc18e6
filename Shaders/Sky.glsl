// The sky as a background, as a light, and as what fog fades into.
#include <koro/SceneLight.glsl>

uniform sampler2D uSkyBlurs;  // a panorama, each level twice as blurred as the last: see SkyLevels.h

vec2 GetPanoramaUv(vec3 direction)
{
    vec3 local = mat3(uSceneLight.skyFromWorld) * direction;
    float around = atan(local.x, abs(local.z) < 1e-9 ? 1e-9 : local.z);
    return vec2(0.5 + around / 6.2831853, acos(clamp(local.y, -1.0, 1.0)) / 3.1415927);
}

// `blur` is in radians.
vec3 ReadSky(vec3 direction, float blur)
{
    float level = log2(max(blur * uSceneLight.sky.z / 3.1415927, 1.0));
    return textureLod(uSkyBlurs, GetPanoramaUv(direction), level).rgb * uSceneLight.sky.x;
}

// What a white matt surface gives back.
vec3 GetSkyAmbient(vec3 normal)
{
    vec4 n = vec4(normal, 1.0);
    return max(vec3(dot(n, uSceneLight.skyAmbient[0] * n), dot(n, uSceneLight.skyAmbient[1] * n),
                    dot(n, uSceneLight.skyAmbient[2] * n)), 0.0);
}

vec3 GetSkyRay(vec2 picturePlace)
{
    return normalize(mat3(uSceneLight.skyRayFromPicture) * vec3(picturePlace, 1.0));
}

// The bright air around the sun.
vec3 GetSunHaze(vec3 ray)
{
    return uSunLight * (uSceneLight.sky.y * 0.35 / (1.0 + 120.0 * (1.0 - dot(ray, uToSun))));
}

// How much of the fog's own colour covers the sky.
float GetFogOverSky(vec3 ray)
{
    return uSceneLight.fogTint.x * (1.0 - smoothstep(0.05, 0.6, ray.y));
}

// It thickens slowly at first, so that what is near stays clear.
float GetFogShare(vec3 worldPosition)
{
    float metres = uEye.w > 0.0 ? distance(worldPosition, uSceneLight.eye.xyz) : GetViewDepth(worldPosition);
    return smoothstep(0.0, 1.0, metres * uSceneLight.fog.w);
}

// What is wholly hidden takes the colour of the sky behind it, blurred less and less as the fog closes.
vec3 GetFogLight(vec3 worldPosition, float share)
{
    if (!KORO_SKY) return uSceneLight.fog.rgb;
    vec3 ray = GetSkyRay(GetPicturePlace(worldPosition));
    return mix(ReadSky(ray, 0.3 * (1.0 - share)) + GetSunHaze(ray), uSceneLight.fog.rgb, uSceneLight.fogTint.x);
}
