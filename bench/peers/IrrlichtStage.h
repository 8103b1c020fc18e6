// The window, light and camera of the two Irrlicht programs.
#pragma once

#include "Scenes/Types.h"

#include <irrlicht/irrlicht.h>

namespace bench
{

namespace video = irr::video;

inline const video::SColor kBackground(255, kClearColor[0], kClearColor[1], kClearColor[2]);
constexpr irr::u32 kWhite = 0xffffffff;

inline irr::core::vector3df ToIrrlicht(Vec3 v)
{
    return {v.x, v.y, v.z};
}

inline irr::IrrlichtDevice* OpenDevice(irr::u8 depthBits)
{
    irr::SIrrlichtCreationParameters parameters;
    parameters.DriverType = video::EDT_OPENGL;
    parameters.WindowSize = {kWidth, kHeight};
    parameters.Bits = 32;
    parameters.ZBufferBits = depthBits;
    parameters.LoggingLevel = irr::ELL_ERROR;
    return irr::createDeviceEx(parameters);
}

inline irr::scene::ICameraSceneNode& AddLightAndCamera(irr::scene::ISceneManager& manager)
{
    manager.setAmbientLight({kAmbient, kAmbient, kAmbient});
    irr::scene::ILightSceneNode* light = manager.addLightSceneNode(nullptr, {}, {kDiffuse, kDiffuse, kDiffuse});
    light->setLightType(video::ELT_DIRECTIONAL);
    light->setRotation((-ToIrrlicht(kToLight)).getHorizontalAngle());

    irr::scene::ICameraSceneNode* camera = manager.addCameraSceneNode();
    camera->setFOV(kFovY);
    camera->setAspectRatio(kAspect);
    camera->setNearValue(kNear);
    camera->setFarValue(kFar);
    return *camera;
}

inline void DrawScene(irr::IrrlichtDevice& device, irr::scene::ICameraSceneNode& node, const Camera& camera)
{
    device.run();
    node.setPosition(ToIrrlicht(camera.eye));
    node.setTarget(ToIrrlicht(camera.target));
    device.getVideoDriver()->beginScene(true, true, kBackground);
    device.getSceneManager()->drawAll();
}

}  // namespace bench
