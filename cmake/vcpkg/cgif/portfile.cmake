vcpkg_check_linkage(ONLY_STATIC_LIBRARY)  # it marks nothing for export from a DLL
vcpkg_from_git(OUT_SOURCE_PATH source URL https://github.com/dloebl/cgif.git
               REF 3bd8d980126f24424bc0b655bf53565d36dcdd82)
vcpkg_configure_meson(SOURCE_PATH "${source}" OPTIONS -Dtests=false)
vcpkg_install_meson()
vcpkg_fixup_pkgconfig()
vcpkg_install_copyright(FILE_LIST "${source}/LICENSE")
