// Validator: 1 to 20 tournaments, each with a consistent matrix and a clear favourite, then -1.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

constexpr long long kCertain = 1'000'000;
constexpr double kLeastLead = 0.01 - 1e-12;  // a lead of exactly 0.01 must survive rounding

// In millionths, so that p(i, j) + p(j, i) = 1 can be checked exactly.
long long read_chance(Reader& in) {
    std::string digits = in.word("p", "0123456789.", 3, 8);
    in.require(digits.find('.') == 1 && digits.rfind('.') == 1, "p has no point after one digit");
    digits.erase(1, 1).resize(7, '0');
    const long long chance = std::stoll(digits);
    in.require(chance <= kCertain, "p is above 1");
    return chance;
}

void read_tournament(Reader& in, long long teams) {
    std::vector<Integers> odds(teams);
    for (long long i = 0; i < teams; ++i) {
        for (long long j = 0; j < teams; ++j) {
            if (j > 0) in.space();
            odds[i].push_back(read_chance(in));
            if (j == i) in.require(odds[i][i] == 0, "p(i, i) is not 0");
            if (j < i)
                in.require(odds[i][j] + odds[j][i] == kCertain, "p(i, j) + p(j, i) is not 1");
        }
        in.newline();
    }
    in.require(favourites_lead(odds, kCertain) >= kLeastLead, "the favourite leads by under 0.01");
}

int main() {
    return validate([](Reader& in) {
        for (int tournaments = 0;; ++tournaments) {
            const auto [rounds] = read_line(in, {{"n", -1, 7}});
            if (rounds == -1 && tournaments > 0) break;
            in.require(rounds >= 1, "n is below 1");
            in.require(tournaments < 20, "there are more than 20 tournaments");
            read_tournament(in, 1LL << rounds);
        }
    });
}
