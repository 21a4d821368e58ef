#define CATCH_CONFIG_RUNNER
#include <cstdlib>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

int main(int argc, char** argv) {
    // No test may meet the tables of whoever runs it.
    const slidetb::test::Scratch empty;
    for (const char* name :
         {"SLIDETB_PATH", "XDG_DATA_HOME", "XDG_DATA_DIRS", "LOCALAPPDATA", "PROGRAMDATA"}) {
#ifdef _WIN32
        _putenv_s(name, empty.path().string().c_str());
#else
        // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
        setenv(name, empty.path().c_str(), 1);
#endif
    }
    return Catch::Session().run(argc, argv);
}
