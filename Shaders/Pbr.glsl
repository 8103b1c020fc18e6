// Metallic-roughness shading, as glTF defines it: a surface of tiny mirrors, spread by the GGX distribution, over a
// matt base. A metal has no base, and its mirrors take its colour.

struct Microfacets
{
    vec3 headOn;     // what a mirror reflects of light that meets it squarely
    float spread;    // the roughness, squared
    float facingEye;
    vec3 boost;      // for the light that meets several mirrors before it leaves
    vec3 reflected;  // what they send to the eye of light that comes evenly from all round
    float matt;      // the share that is left for the base
};

Microfacets FindMicrofacets(vec3 color, float metallic, float roughness, float facingEye)
{
    Microfacets facets;
    facets.headOn = mix(vec3(0.04), color, metallic);
    facets.spread = max(roughness * roughness, 0.004);  // or a light's reflection would fall between pixels
    facets.facingEye = clamp(facingEye, 1e-3, 1.0);

    // A rough surface shades its own mirrors, and has fewer of them at a glancing angle.
    float escapes = 1.0 - 0.65 * facets.spread * sqrt(facets.facingEye);
    float glancing = pow(1.0 - facets.facingEye, 5.0) * (1.0 - roughness) * (1.0 - 0.5 * roughness);
    facets.boost = 1.0 + facets.headOn * (1.0 / escapes - 1.0);
    facets.reflected = mix(facets.headOn, vec3(1.0), glancing) * escapes * facets.boost;
    facets.matt = (1.0 - metallic) * (1.0 - glancing);
    return facets;
}

// The share of a light that they send to the eye, where a white matt surface that faces it sends 1.
vec3 ReflectOffMicrofacets(Microfacets facets, vec3 normal, vec3 toEye, vec3 toLight)
{
    vec3 halfway = (toEye + toLight) * inversesqrt(max(dot(toEye + toLight, toEye + toLight), 1e-12));
    float facingLight = max(dot(normal, toLight), 0.0), aligned = clamp(dot(normal, halfway), 0.0, 1.0);

    float root = facets.spread / (1.0 + aligned * aligned * (facets.spread * facets.spread - 1.0));
    float seen = 0.5 / mix(2.0 * facingLight * facets.facingEye, facingLight + facets.facingEye, facets.spread);
    float slant = clamp(1.0 - dot(toEye, halfway), 0.0, 1.0);
    vec3 fresnel = mix(facets.headOn, vec3(1.0), slant * slant * slant * slant * slant);
    return fresnel * facets.boost * (root * root * seen * facingLight);
}
