// What is the same for everything drawn in a frame. FrameUniforms in Renderer.cpp fills it.
layout(std140, row_major) uniform Frame
{
    mat4 uViewFromWorld;
    mat4 uClipFromView;
    mat4 uClipFromWorld;  // their product
    vec4 uEye;            // w is 1 for a place; for an orthographic camera it is 0, and xyz points back at the camera
    vec3 uToSun;
    float uTime;          // seconds of game time
    vec3 uSunLight;       // linear
    float uPixelScale;    // real pixels for each logical one
    vec3 uAmbientLight;
    vec2 uScreenSize;     // logical pixels
};
