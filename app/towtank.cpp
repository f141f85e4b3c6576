#include "app/cli/CommandLine.h"

int main(int argc, char** argv) {
    return static_cast<int>(towtank::cli::runCommandLine(argc, argv));
}
