towtank_tests(RUNS towtank)
