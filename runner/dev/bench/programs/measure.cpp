// measure COUNT PROGRAM [ARGUMENTS]: starts the program COUNT times, then prints the seconds taken,
// the peak memory of its largest process in KiB, and whether every run succeeded. Being small, it
// does not inflate that peak as a Python parent would. The program's output goes to stderr.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    int failures = 0;
    const auto start = std::chrono::steady_clock::now();
    for (long left = std::strtol(argv[1], nullptr, 10); left > 0; --left) {
        pid_t child = 0;
        int status = 0;
        if (posix_spawnp(&child, argv[2], &actions, nullptr, argv + 2, environ) != 0) return 2;
        waitpid(child, &status, 0);
        failures += status != 0;
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("%f %ld %d\n", taken.count(), usage.ru_maxrss, failures);
}
