// Plays the solution, checker or interactor in the executor's tests.
// Each argument is a step, "VERB" or "VERB OPERAND", and the steps run in order. Arguments after
// "--" are not steps: an operand that starts with $1 to $9 stands for one of them.
// Every process of it ends by itself within kLifeSeconds, and no step repeats without a bound.
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string_view>

namespace {

constexpr unsigned kLifeSeconds = 200;
constexpr int kRejected = 43, kBadStep = 99;

using Operand = const char*;

void copy(std::FILE* from, std::FILE* to) {
    if (!from || !to) std::exit(kBadStep);
    char block[4096];
    while (const std::size_t count = std::fread(block, 1, sizeof block, from)) {
        std::fwrite(block, 1, count, to);
    }
    std::fflush(to);
}

void flood(int fd, long bytes) {
    char block[4096];
    std::memset(block, 'x', sizeof block);
    for (constexpr long kSize = sizeof block; bytes > 0;) {
        const ssize_t count = write(fd, block, bytes < kSize ? bytes : kSize);
        if (count < 0) std::exit(errno);
        bytes -= count;
    }
}

// Returns in both processes; true in the child.
bool in_new_child() {
    const pid_t child = fork();
    if (child < 0) std::exit(kBadStep);
    if (child == 0) alarm(kLifeSeconds);
    return child == 0;
}

void spin(Operand milliseconds) {
    while (std::clock() < std::atol(milliseconds) * (CLOCKS_PER_SEC / 1000)) continue;
}

void* reserve(Operand mebibytes) {
    void* memory = mmap(nullptr, std::atol(mebibytes) << 20, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) std::exit(kBadStep);
    return memory;
}

void touch(Operand mebibytes) { std::memset(reserve(mebibytes), 1, std::atol(mebibytes) << 20); }

void recurse(long kibibytes) {
    volatile char frame[1024];
    frame[0] = 0;
    if (kibibytes > 0) recurse(kibibytes - 1);
    frame[1] = frame[0];
}

void hear(Operand wanted) {
    char word[64];
    if (std::scanf("%63s", word) != 1 || std::strcmp(word, wanted) != 0) std::exit(kRejected);
    std::getchar();  // the line end
}

void count_input(Operand) {
    long bytes = 0;
    while (std::getchar() != EOF) ++bytes;
    std::fprintf(stderr, "%ld", bytes);
}

void read_slowly(Operand) {
    for (char letter = 0; read(STDIN_FILENO, &letter, 1) == 1;) usleep(10'000);
}

// "PATH=TEXT"
void write_file(Operand operand) {
    const char* text = std::strrchr(operand, '=');
    char path[PATH_MAX];
    std::snprintf(path, sizeof path, "%.*s", static_cast<int>(text - operand), operand);
    std::FILE* file = std::fopen(path, "w");
    if (!file || std::fputs(text + 1, file) < 0 || std::fclose(file) != 0) std::exit(kBadStep);
}

void make_files(Operand count) {
    for (int index = 0; index < std::atoi(count); ++index) {
        char name[16];
        std::snprintf(name, sizeof name, "%d", index);
        const int file = creat(name, 0600);
        flood(file, 1 << 18);
        close(file);
    }
}

// Leaves a child in a session of its own, and names it on stderr.
void leave_orphan(Operand) {
    int ready[2];
    if (pipe(ready) != 0) std::exit(kBadStep);
    if (in_new_child()) {
        setsid();
        std::fprintf(stderr, "%d", getpid());
        close(ready[1]);
        pause();
    }
    close(ready[1]);
    char nothing = 0;
    if (read(ready[0], &nothing, 1) != 0) std::exit(kBadStep);
}

// Says on stderr how many of the children it could start.
void start_children(Operand count, bool side_by_side) {
    int started = 0;
    for (pid_t child = 0; started < std::atoi(count) && (child = fork()) >= 0; ++started) {
        if (child == 0) _exit(side_by_side ? static_cast<int>(sleep(kLifeSeconds)) : 0);
        if (!side_by_side) waitpid(child, nullptr, 0);
    }
    std::fprintf(stderr, "%d", started);
}

// The steps named try-* say on stderr "ok", or the errno of their call.
void tell(long status) {
    if (status >= 0) {
        std::fputs("ok", stderr);
    } else {
        std::fprintf(stderr, "%d", errno);
    }
}

void try_new_session(Operand) {
    if (in_new_child()) {  // a group's leader never may
        tell(setsid());
        _exit(0);
    }
    wait(nullptr);
}

// A name that starts with @ is abstract.
int use_local_socket(Operand name, int (*call)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{AF_UNIX, {}};
    std::snprintf(address.sun_path, sizeof address.sun_path, "%s", name);
    if (name[0] == '@') address.sun_path[0] = 0;
    return call(socket(AF_UNIX, SOCK_STREAM, 0), reinterpret_cast<sockaddr*>(&address),
                sizeof address);
}

void try_raise_stack(Operand) {
    const rlimit endless{RLIM_INFINITY, RLIM_INFINITY};
    tell(setrlimit(RLIMIT_STACK, &endless));
}

// Children that work in turn, and whose time the kernel adds to nobody's.
void spin_in_unwaited_children(Operand count) {
    std::signal(SIGCHLD, SIG_IGN);
    for (int child = 0; child < std::atoi(count); ++child) {
        if (in_new_child()) {
            spin("150");
            _exit(0);
        }
        wait(nullptr);
    }
}

void say_variable(Operand name) {
    const char* value = std::getenv(name);
    std::fputs(value ? value : "unset", stderr);
}

constexpr struct {
    std::string_view verb;
    void (*act)(Operand);
} kSteps[] = {
    {"print", [](Operand text) { std::printf("%s\n", text); }},
    {"say", [](Operand text) { std::fputs(text, stderr); }},
    {"say-variable", say_variable},
    {"say-user", [](Operand) { std::fprintf(stderr, "%u", getuid()); }},
    {"say-file", [](Operand path) { copy(std::fopen(path, "r"), stderr); }},
    {"say-input", [](Operand) { copy(stdin, stderr); }},
    {"echo", [](Operand) { copy(stdin, stdout); }},
    {"hear", hear},
    {"count-input", count_input},
    {"read-slowly", read_slowly},
    {"flood", [](Operand bytes) { flood(STDOUT_FILENO, std::atol(bytes)); }},
    {"flood-stderr", [](Operand bytes) { flood(STDERR_FILENO, std::atol(bytes)); }},
    {"flood-file", [](Operand bytes) { flood(creat("large", 0600), std::atol(bytes)); }},
    {"close-output", [](Operand) { close(STDOUT_FILENO); }},
    {"write", write_file},
    {"write-pid",
     [](Operand path) { dprintf(open(path, O_WRONLY), "%d %d", getpid(), getppid()); }},
    {"make-files", make_files},
    {"exit", [](Operand status) { std::exit(std::atoi(status)); }},
    {"raise", [](Operand number) { std::raise(std::atoi(number)); }},
    {"sleep", [](Operand) { pause(); }},
    {"nap", [](Operand milliseconds) { usleep(std::atoi(milliseconds) * 1000); }},
    {"spin", spin},
    {"spin-unwaited", spin_in_unwaited_children},
    {"reserve", [](Operand mebibytes) { reserve(mebibytes); }},
    {"touch", touch},
    {"recurse", [](Operand kibibytes) { recurse(std::atol(kibibytes)); }},
    {"fork", [](Operand) { in_new_child(); }},
    {"as-child", [](Operand) { in_new_child() ? 0 : pause(); }},
    {"orphan", leave_orphan},
    {"children-at-once", [](Operand count) { start_children(count, true); }},
    {"children-in-turn", [](Operand count) { start_children(count, false); }},
    {"try-read", [](Operand path) { tell(open(path, O_RDONLY)); }},
    {"try-write", [](Operand path) { tell(open(path, O_WRONLY | O_CREAT, 0600)); }},
    {"try-find", [](Operand path) { tell(access(path, F_OK)); }},
    {"try-chmod", [](Operand path) { tell(chmod(path, 0700)); }},
    {"try-link", [](Operand path) { tell(symlink(path, "link")); }},
    {"try-socket", [](Operand) { tell(socket(AF_INET, SOCK_STREAM, 0)); }},
    {"try-bind", [](Operand name) { tell(use_local_socket(name, bind)); }},
    {"try-connect", [](Operand name) { tell(use_local_socket(name, connect)); }},
    {"try-raise-stack", try_raise_stack},
    {"try-signal-parent", [](Operand) { tell(kill(getppid(), 0)); }},
    {"try-signal-self", [](Operand) { tell(kill(getpid(), 0)); }},
    {"try-new-session", try_new_session},
    {"try-change-input", [](Operand) { tell(write(STDIN_FILENO, "x", 1)); }},
};

void perform(std::string_view step, char** parameters) {
    const std::string_view verb = step.substr(0, step.find(' '));
    Operand operand = verb.size() < step.size() ? &step[verb.size() + 1] : "";
    char expanded[PATH_MAX];
    if (operand[0] == '$') {
        std::snprintf(expanded, sizeof expanded, "%s%s", parameters[operand[1] - '1'], operand + 2);
        operand = expanded;
    }
    for (const auto& known : kSteps) {
        if (known.verb != verb) continue;
        known.act(operand);
        std::fflush(stdout);
        return;
    }
    std::exit(kBadStep);
}

}  // namespace

int main(int argc, char** argv) {
    alarm(kLifeSeconds);
    int steps_end = 1;
    while (steps_end < argc && std::strcmp(argv[steps_end], "--") != 0) ++steps_end;
    for (int step = 1; step < steps_end; ++step) perform(argv[step], argv + steps_end + 1);
}
