// Generator: SIZE is n. Most shapes are a long harmless path followed by a random walk.
#include "toolkit.hpp"

#include <set>

using namespace toolkit;

constexpr long long kLongest = 1'000'000;

struct Command {
    long long direction;  // in quarter turns
    long long length;
};

using Program = std::vector<Command>;

long long longest_for(long long size) { return size > 100 ? kLongest : size; }

// Fills the program up with a walk that seldom reverses, and prints it turned and mirrored.
void finish(Random& random, Program program, long long size, long long longest) {
    while (std::ssize(program) < size) {
        const long long last = program.empty() ? 0 : program.back().direction;
        const long long turn = random.one_in(30) ? 2 : random.pick(Integers{0, 1, 1, 3, 3});
        program.push_back({last + turn, random.integer(1, longest)});
    }
    const std::string letters = random.one_in(2) ? "RULD" : "RDLU";
    const long long turn = random.integer(0, 3);
    print_line(size);
    for (const auto& [direction, length] : program)
        print_line(letters[(direction + turn) % 4], length);
}

long long harmless_count(Random& random, long long size) {
    return size - random.integer(0, std::min(size - 1, size / 20 + 6));
}

// Half of the legs are open at once in a sweep.
template <bool inward>
void spiral(Random& random, long long size) {
    Integers lengths = random.distinct(harmless_count(random, size), 1, longest_for(size));
    std::sort(lengths.begin(), lengths.end());
    if (inward) std::reverse(lengths.begin(), lengths.end());
    Program program;
    for (const long long length : lengths) program.push_back({std::ssize(program), length});
    finish(random, program, size, longest_for(size));
}

// Up and down in narrow lanes, and then back across many of them at once.
void lanes(Random& random, long long size) {
    const long long height = longest_for(size);
    Program program;
    for (long long i = 0; i < size - 3; ++i) {
        program.push_back(i % 2 == 0 ? Command{i % 4 + 1, height}
                                     : Command{0, random.integer(1, 3)});
    }
    if (program.size() % 2 == 1) program.push_back({0, 1});
    if (size >= 3) {
        program.push_back({std::ssize(program) % 4 + 1, random.integer(1, height)});
        program.push_back({2, height});
    }
    finish(random, program, size, height);
}

// Only right and up, in the longest steps: coordinates far beyond 32 bits.
void stairs(Random& random, long long size) {
    Program program(harmless_count(random, size));
    for (Command& command : program) command = {random.one_in(2), kLongest - random.integer(0, 2)};
    finish(random, program, size, kLongest);
}

// Short legs that avoid the paint for as long as they can: near misses and head-on meetings.
void crowded(Random& random, long long size) {
    constexpr long long kStep[] = {1, 0, -1, 0, 1};
    std::set<std::pair<long long, long long>> painted{{0, 0}};
    Program program;
    long long x = 0, y = 0;
    const long long wanted = harmless_count(random, size);
    for (long long tries = 0; tries < 8 * size && std::ssize(program) < wanted; ++tries) {
        Command command{random.integer(0, 3), 0};
        const long long dx = kStep[command.direction], dy = kStep[command.direction + 1];
        const long long most = random.integer(1, 4);
        while (command.length < most && painted.emplace(x + dx, y + dy).second)
            x += dx, y += dy, ++command.length;
        if (command.length > 0) program.push_back(command);
    }
    finish(random, program, size, 5);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", [](Random& random, long long size) { finish(random, {}, size, 4); }},
         {"crowded", crowded},
         {"inward", spiral<true>},
         {"outward", spiral<false>},
         {"lanes", lanes},
         {"stairs", stairs},
         {"straight", [](Random& random, long long size) {
              finish(random, Program(size, {0, kLongest}), size, kLongest);
          }}});
}
