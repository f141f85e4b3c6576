# towtank_layer(FOLDER [NAME name] [USES layer...] [LINKS library...])
#
# Makes the library towtank_NAME of every source in FOLDER. Its include path holds only its own folder and those
# of the layers that it uses, so an include against the direction of the dependencies does not compile.
# NAME is the folder's, unless another layer has that already.
function(towtank_layer folder)
    cmake_parse_arguments(LAYER "" "NAME" "USES;LINKS" ${ARGN})
    get_filename_component(path ${folder} ABSOLUTE)
    get_filename_component(name ${path} NAME)
    if(LAYER_NAME)
        set(name ${LAYER_NAME})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
    add_library(towtank_${name} STATIC ${sources})

    file(RELATIVE_PATH spelling ${PROJECT_SOURCE_DIR} ${path})
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    get_filename_component(parent ${root}/${spelling} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${path} ${root}/${spelling} SYMBOLIC)
    target_include_directories(towtank_${name} PUBLIC ${root})

    list(TRANSFORM LAYER_USES PREPEND towtank_)
    target_link_libraries(towtank_${name} PUBLIC ${LAYER_USES} ${LAYER_LINKS})
endfunction()
