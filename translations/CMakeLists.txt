# Each towtank_LANGUAGE.ts is built into the workbench. The target `update_translations` refreshes them from the sources.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(release_translations DEPENDS ${compiled})
add_dependencies(towtank_window release_translations)
qt_add_resources(towtank_window translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
