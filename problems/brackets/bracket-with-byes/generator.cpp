// Generator: SIZE bounds N, which is at least 2.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

long long player_count(Random& random, long long size) {
    return std::max(2LL, random.integer(size / 2, size));
}

void any_round(Random& random, long long size) {
    const long long players = player_count(random, size);
    print_line(players, rivals_of_any_round(random, players));
}

void neighbours(Random& random, long long size) {
    const long long players = player_count(random, size);
    print_line(players, rivals_across_border(random, players));
}

// One rival is last and follows a multiple of a power of two, which gives a run of byes.
void byes(Random& random, long long size) {
    const long long most_ahead = player_count(random, size) - 1;
    const long long width = 1LL << random.integer(0, rounds_for(most_ahead + 1) - 1);
    const long long last = most_ahead / width * width + 1;
    Integers rivals{last - random.any_magnitude(1, last - 1), last};
    random.shuffle(rivals);
    print_line(last, rivals);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_round}, {"neighbours", neighbours}, {"byes", byes}});
}
