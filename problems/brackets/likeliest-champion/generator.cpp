// Generator: SIZE bounds the number of teams, which is at least 2, and the number of tournaments.
// Chances have one decimal below SIZE 16, and six from there on.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

constexpr double kLeastLead = 0.0101;  // safely above the promised 0.01

// The chance, out of certain, that a team of strength own beats one of strength other.
using Duel = long long (*)(Random&, long long certain, long long own, long long other);

long long any_chance(Random& random, long long certain, long long, long long) {
    return random.integer(0, certain);
}

// A few strong teams contend, and the draw decides between them.
long long by_strength(Random&, long long certain, long long own, long long other) {
    return certain * own / (own + other);
}

// Every result is known, so all chances but one end as 0.
long long no_chance(Random& random, long long certain, long long, long long) {
    return certain * random.integer(0, 1);
}

std::vector<Integers> draw_odds(Random& random, long long teams, long long certain, Duel duel) {
    std::vector<Integers> odds(teams, Integers(teams));
    do {
        Integers strengths(teams);
        for (long long i = 0; i < teams; ++i) {
            strengths[i] = random.any_magnitude(1, teams * teams);
            for (long long j = 0; j < i; ++j) {
                odds[i][j] = duel(random, certain, strengths[i], strengths[j]);
                odds[j][i] = certain - odds[i][j];
            }
        }
    } while (favourites_lead(odds, certain) < kLeastLead);
    return odds;
}

void print_odds(const std::vector<Integers>& odds, long long certain) {
    for (const Integers& row : odds) {
        std::vector<std::string> decimals;
        for (const long long chance : row) {
            decimals.push_back(std::to_string(certain + chance % certain));
            decimals.back().replace(0, 1, chance == certain ? "1." : "0.");
        }
        print_line(decimals);
    }
}

enum class Sizes { largest, mixed };

Shape season(std::string_view name, Duel duel, Sizes sizes) {
    return {name, [=](Random& random, long long size) {
                const long long certain = size < 16 ? 10 : 1'000'000;
                for (long long left = std::min(size, 20LL); left > 0; --left) {
                    const long long most = rounds_within(size);
                    const long long rounds = sizes == Sizes::mixed ? random.integer(1, most) : most;
                    print_line(rounds);
                    print_odds(draw_odds(random, 1LL << rounds, certain, duel), certain);
                }
                print_line(-1);
            }};
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {season("random", any_chance, Sizes::largest), season("mixed", any_chance, Sizes::mixed),
         season("strengths", by_strength, Sizes::largest),
         season("certain", no_chance, Sizes::largest)});
}
