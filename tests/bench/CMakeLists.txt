# towtank_bench(NAME layer...)
#
# Makes the benchmark program NAME.cpp. It is built with the tests, but run only by hand.
function(towtank_bench name)
    list(TRANSFORM ARGN PREPEND towtank_)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE towtank_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bench)
endfunction()

towtank_bench(DebuggerBench debug)
towtank_bench(DiagramBench diagram)
towtank_bench(DebugWindowBench)
target_link_libraries(DebugWindowBench PRIVATE tests_workbench)
towtank_bench(EditorBench window)
towtank_bench(ScalingBench)
towtank_bench(XmiBench)
