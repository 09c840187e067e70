// The executor: `executor < REQUEST` judges a batch of cases (protocol/ has the formats);
// `executor --probe` reports what isolation this kernel offers;
// `executor --attach REPORT STACK_KIB PROGRAM...` runs a program on the terminal.
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <string>
#include <string_view>

#include "judge/batch.hpp"
#include "process/attached.hpp"
#include "process/signals.hpp"
#include "sandbox/jail.hpp"
#include "sandbox/landlock.hpp"
#include "support/posix.hpp"

int main(int argc, char** argv) {
    using namespace executor;
    try {
        if (argc == 2 && std::string_view(argv[1]) == "--probe") {
            std::printf("{\"landlock\":%ld,\"namespaces\":%s}\n", Landlock::version(),
                        namespaces_allowed() ? "true" : "false");
            return 0;
        }
        if (argc > 4 && std::string_view(argv[1]) == "--attach") {
            const std::string report = run_attached(argv + 4, std::stoll(argv[3]));
            write_all(create_file(argv[2]).get(), report);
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
