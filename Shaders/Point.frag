flat in vec4 vColor;
flat in vec3 vDisc;

layout(location = 0) out vec4 oColor;

void main()
{
    if (distance(gl_FragCoord.xy, vDisc.xy) > vDisc.z) discard;
    oColor = vColor;
}
