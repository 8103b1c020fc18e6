// The window, light and camera of the OpenSceneGraph programs.
#pragma once

#include "Scenes/Types.h"

#include <osg/LightModel>
#include <osg/Material>
#include <osgViewer/Viewer>

namespace bench
{

inline osg::Vec3 ToOsg(Vec3 v)
{
    return {v.x, v.y, v.z};
}

inline osg::Vec4 Grey(float level)
{
    return {level, level, level, 1};
}

inline osg::Quat ToOsg(Quat q)
{
    return {q.x, q.y, q.z, q.w};
}

/// The harness asks for the swap itself.
struct DeferSwap : osg::GraphicsContext::SwapCallback
{
    void swapBuffersImplementation(osg::GraphicsContext*) override {}
};

inline osg::ref_ptr<osg::GraphicsContext> OpenWindow()
{
    const osg::ref_ptr traits = new osg::GraphicsContext::Traits;
    traits->readDISPLAY();
    traits->setUndefinedScreenDetailsToDefaultScreen();
    traits->width = kWidth;
    traits->height = kHeight;
    traits->doubleBuffer = true;
    traits->vsync = false;
    return osg::GraphicsContext::createGraphicsContext(traits);
}

inline void SetUpViewer(osgViewer::Viewer& viewer, osg::GraphicsContext* context, bool cull)
{
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setReleaseContextAtEndOfFrameHint(false);
    viewer.setLightingMode(osg::View::SKY_LIGHT);
    viewer.getLight()->setPosition({ToOsg(Mirror(kToLight)), 0});
    viewer.getLight()->setAmbient(Grey(0));
    viewer.getLight()->setDiffuse(Grey(kDiffuse));

    context->setSwapCallback(new DeferSwap);
    osg::Camera* camera = viewer.getCamera();
    camera->setGraphicsContext(context);
    camera->setViewport(0, 0, kWidth, kHeight);
    camera->setDrawBuffer(GL_BACK);
    camera->setReadBuffer(GL_BACK);
    camera->setClearColor(osg::Vec4(kClearColor[0], kClearColor[1], kClearColor[2], 255) / 255);
    camera->setProjectionMatrixAsPerspective(osg::RadiansToDegrees(kFovY), kAspect, kNear, kFar);
    camera->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera->setCullingMode(cull ? osg::CullSettings::VIEW_FRUSTUM_CULLING : osg::CullSettings::NO_CULLING);
}

inline void SetUpLighting(osg::StateSet& state)
{
    auto* material = new osg::Material;
    material->setAmbient(osg::Material::FRONT_AND_BACK, Grey(1));
    material->setDiffuse(osg::Material::FRONT_AND_BACK, Grey(1));
    state.setAttribute(material);
    auto* lightModel = new osg::LightModel;
    lightModel->setAmbientIntensity(Grey(kAmbient));
    state.setAttribute(lightModel);
    for (const int mode : {GL_CULL_FACE, GL_NORMALIZE, GL_DEPTH_TEST})
        state.setMode(GLenum(mode), osg::StateAttribute::ON);
}

inline void PointCamera(osgViewer::Viewer& viewer, const Camera& camera)
{
    viewer.getCamera()->setViewMatrixAsLookAt(ToOsg(Mirror(camera.eye)), ToOsg(Mirror(camera.target)), {0, 1, 0});
}

}  // namespace bench
