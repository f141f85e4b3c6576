towtank_tests(USES debug)
