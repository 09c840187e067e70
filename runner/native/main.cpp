// The executor: `executor < REQUEST` judges a batch of cases (protocol/ has the formats);
// `executor --probe` reports what isolation this kernel offers.
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <string_view>

#include "judge/batch.hpp"
#include "process/signals.hpp"
#include "sandbox/jail.hpp"
#include "sandbox/landlock.hpp"

int main(int argc, char** argv) {
    using namespace executor;
    try {
        if (argc == 2 && std::string_view(argv[1]) == "--probe") {
            std::printf("{\"landlock\":%ld,\"namespaces\":%s}\n", Landlock::version(),
                        namespaces_allowed() ? "true" : "false");
            return 0;
        }
        return run_batch(STDIN_FILENO, STDOUT_FILENO) ? 0 : 1;
    } catch (const Interrupted&) {
        return 130;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
