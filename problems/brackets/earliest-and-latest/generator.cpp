// Generator: n is SIZE, and at least 2.
#include "toolkit.hpp"

using namespace toolkit;

// Draws one star anywhere, and the other by partner until that gives a different player of the row.
Shape stars(std::string_view name, long long (*partner)(Random&, long long n, long long star)) {
    return {name, [partner](Random& random, long long size) {
                const long long n = std::max(size, 2LL);
                const long long star = random.integer(1, n);
                long long other = star;
                while (other == star || other < 1 || other > n) other = partner(random, n, star);
                print_line(n, std::min(star, other), std::max(star, other));
            }};
}

long long anywhere(Random& random, long long n, long long) { return random.integer(1, n); }

// With few players between the stars, few next places are open to them.
long long close_by(Random& random, long long, long long star) {
    return star + random.integer(-2, 2);
}

// The star's first opponent, or a neighbour of that one.
long long nearly_opposite(Random& random, long long n, long long star) {
    return n + 1 - star + random.integer(-1, 1);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {stars("random", anywhere), stars("close", close_by),
                     stars("nearly-opposite", nearly_opposite)});
}
