set(CMAKE_AUTOMOC ON)

# QScintilla ships no CMake package.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

towtank_layer(common USES testing LINKS Qt6::Widgets Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(towtank_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

towtank_layer(diagram USES common drawing)
towtank_layer(editor USES common LINKS ${QSCINTILLA_LIBRARY})
towtank_layer(shell USES editor)
towtank_layer(results USES shell diagram store)
towtank_layer(debugger USES results debug)

towtank_layer(window USES debugger results)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
# Running an example in place leaves its store there.
list(FILTER examples EXCLUDE REGEX "/\\.towtank/")
qt_add_resources(towtank_window examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
