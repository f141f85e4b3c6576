towtank_tests(USES diagram RUNS towtank)
