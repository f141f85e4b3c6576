pkg_check_modules(LIBEDIT REQUIRED IMPORTED_TARGET libedit)
towtank_layer(cli USES console LINKS CLI11::CLI11 PkgConfig::LIBEDIT)
target_compile_definitions(towtank_cli PRIVATE TOWTANK_VERSION="${PROJECT_VERSION}")

add_executable(towtank towtank.cpp)
target_link_libraries(towtank PRIVATE towtank_cli)

# Graphviz is linked into this program alone. Whatever draws diagrams runs it.
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc)
add_executable(towtank-layout towtank-layout.cpp)
target_link_libraries(towtank-layout PRIVATE PkgConfig::GRAPHVIZ)
add_dependencies(towtank_diagram towtank-layout)

add_executable(towtank-render towtank-render.cpp)
target_link_libraries(towtank-render PRIVATE towtank_cli towtank_drawing)
add_dependencies(towtank-render towtank-layout)
add_dependencies(towtank towtank-render)

add_executable(towtank-workbench towtank-workbench.cpp)
target_link_libraries(towtank-workbench PRIVATE towtank_window)
target_compile_definitions(towtank-workbench PRIVATE TOWTANK_VERSION="${PROJECT_VERSION}")
