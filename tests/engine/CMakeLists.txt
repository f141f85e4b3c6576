towtank_tests(USES console RUNS towtank)
