// Generator: SIZE is n. A shape decides which team has each place in the joint ranking.
#include "toolkit.hpp"

using namespace toolkit;

void print_case(Random& random, const std::string& teams, long long k) {
    const long long n = std::ssize(teams) / 2;
    Integers scores = random.distinct(2 * n, 1, n < 10 ? 10 * n : 1'000'000'000);
    std::sort(scores.rbegin(), scores.rend());
    Integers first, second;
    for (long long i = 0; i < 2 * n; ++i) (teams[i] == 'F' ? first : second).push_back(scores[i]);
    if (random.one_in(2)) first.swap(second);
    print_line(n, k);
    print_line(first);
    print_line(second);
}

std::string one_team_ahead(long long n) { return std::string(n, 'F') + std::string(n, 'S'); }

std::string mixed(Random& random, long long n) {
    std::string teams = one_team_ahead(n);
    random.shuffle(teams);
    return teams;
}

void any_order(Random& random, long long n) {
    const std::string teams = mixed(random, n);
    print_case(random, teams, random.integer(1, 2 * n));
}

void alternating(Random& random, long long n) {
    std::string teams;
    for (long long i = 0; i < n; ++i) teams += "FS";
    print_case(random, teams, random.integer(1, 2 * n));
}

void separate(Random& random, long long n) {
    print_case(random, one_team_ahead(n), n + random.integer(0, 1));
}

// k = n leaves the most ways to share the places between the teams.
void middle(Random& random, long long n) { print_case(random, mixed(random, n), n); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_order},
                     {"alternating", alternating},
                     {"separate", separate},
                     {"middle", middle}});
}
