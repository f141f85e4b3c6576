towtank_layer(cli USES report LINKS CLI11::CLI11)
target_compile_definitions(towtank_cli PRIVATE TOWTANK_VERSION="${PROJECT_VERSION}")

add_executable(towtank towtank.cpp)
target_link_libraries(towtank PRIVATE towtank_cli)

add_executable(towtank-workbench towtank-workbench.cpp)
target_link_libraries(towtank-workbench PRIVATE towtank_window)
target_compile_definitions(towtank-workbench PRIVATE TOWTANK_VERSION="${PROJECT_VERSION}")
