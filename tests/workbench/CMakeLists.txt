towtank_tests(USES window)
