# What `cmake --install` writes. No installed file holds the prefix, so the whole folder can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(koro_package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/koro")
set(koro_installed_assets "${CMAKE_INSTALL_DATADIR}/koro/Assets")

install(TARGETS koro EXPORT koroTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT koroTargets NAMESPACE koro:: DESTINATION "${koro_package_dir}")
install(DIRECTORY Assets/ DESTINATION "${koro_installed_assets}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
if(TARGET koro-cli)
  set_target_properties(koro-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS koro-cli)
endif()

configure_file(cmake/InstallHeaders.cmake.in InstallHeaders.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/InstallHeaders.cmake")

configure_package_config_file(cmake/koroConfig.cmake.in package/koroConfig.cmake
                              INSTALL_DESTINATION "${koro_package_dir}" PATH_VARS koro_installed_assets)
write_basic_package_version_file(package/koroConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/koroConfig.cmake" "${PROJECT_BINARY_DIR}/package/koroConfigVersion.cmake"
              cmake/AddGame.cmake cmake/CopyAssets.cmake cmake/Dependencies.cmake DESTINATION "${koro_package_dir}")
