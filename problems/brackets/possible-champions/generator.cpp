// Generator: SIZE bounds the number of teams, which is at least 2, and the number of changes.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

// A late round is picked as often as an early one, although it has far fewer games.
long long in_any_round(Random& random, long long teams) {
    return teams - random.any_magnitude(1, teams - 1);
}

// These changes have the longest way to the final.
long long in_first_round(Random& random, long long teams) { return random.integer(1, teams / 2); }

// Characters are drawn from the given strings, where a repeated one is the likelier.
Shape playoff(std::string_view name, std::string_view at_start, std::string_view later,
              long long (*pick_game)(Random&, long long teams)) {
    return {name, [=](Random& random, long long size) {
                const int rounds = rounds_within(size);
                const long long teams = 1LL << rounds;
                const long long changes = std::min(size, 200'000LL);
                print_line(rounds);
                print_line(random.word(teams - 1, at_start));
                print_line(changes);
                for (long long change = 0; change < changes; ++change) {
                    const long long game = pick_game(random, teams);
                    print_line(game, random.pick(later));
                }
            }};
}

int main(int argc, char** argv) {
    constexpr std::string_view kMostlyOpen = "??????????01";
    return generate(argc, argv,
                    {playoff("random", "01?", "01?", in_any_round),
                     playoff("open", kMostlyOpen, kMostlyOpen, in_any_round),
                     playoff("first-round", "?", "01?", in_first_round)});
}
