// Generator: the description of a real path, in which SIZE steps are question marks.
#include "toolkit.hpp"

using namespace toolkit;

// Squares are numbered 8 to a row, so that a step over the edge leads to no square of the path.
constexpr std::string_view kLetters = "DULR";
constexpr std::array<long long, 4> kOffsets{8, -8, -1, 1};
constexpr long long kGoal = 48;

// Joins the end of a path to one of its neighbours and reverses the loop that this makes, which
// leaves a path through all squares. Takes the last such path that ends at the goal.
std::string random_path(Random& random) {
    Integers path{0};
    for (const char step : std::string_view("RRRRRRDDDDDDLUUUUULDDDDDLUUUUULDDDDDLUUUUULDDDDD")) {
        path.push_back(path.back() + kOffsets[kLetters.find(step)]);
    }
    Integers chosen = path;
    for (int round = 0; round < 10'000; ++round) {
        const long long neighbour = path.back() + random.pick(kOffsets);
        const auto joint = std::find(path.begin(), path.end(), neighbour);
        if (joint != path.end()) std::reverse(joint + 1, path.end());
        if (path.back() == kGoal) chosen = path;
    }
    std::string steps;
    for (std::size_t i = 1; i < chosen.size(); ++i) {
        steps +=
            kLetters[std::ranges::find(kOffsets, chosen[i] - chosen[i - 1]) - kOffsets.begin()];
    }
    return steps;
}

std::string scattered(Random& random, long long size) {
    std::string steps = random_path(random);
    for (const long long i : random.distinct(size, 0, 47)) steps[i] = '?';
    return steps;
}

void any_steps(Random& random, long long size) { print_line(scattered(random, size)); }

// The letters come too late to spare the search much work.
void open_start(Random& random, long long size) {
    print_line(random_path(random).replace(0, size, size, '?'));
}

void open_end(Random& random, long long size) {
    print_line(random_path(random).replace(48 - size, size, size, '?'));
}

// One step is drawn anew, which often leaves no path.
void changed(Random& random, long long size) {
    std::string steps = scattered(random, size);
    const long long i = random.integer(0, 47);
    steps[i] = random.pick(kLetters);
    print_line(steps);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_steps},
                     {"open-start", open_start},
                     {"open-end", open_end},
                     {"changed", changed}});
}
