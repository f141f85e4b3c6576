towtank_tests(LINKS rapidcheck RUNS towtank)
