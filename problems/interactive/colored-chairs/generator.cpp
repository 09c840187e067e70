// Generator: n is SIZE, raised to an odd number of at least 3.
#include "toolkit.hpp"

using namespace toolkit;

long long chairs(long long size) { return std::max(3LL, size | 1); }

// The colours alternate, except after an odd number of chairs, up to `pairs`.
auto with_pairs(long long pairs) {
    return [=](Random& random, long long size) {
        const long long n = chairs(size);
        std::vector<bool> matches_next(n);
        for (const long long i : random.distinct(std::min(pairs, n), 0, n - 1))
            matches_next[i] = true;
        std::string colours;
        bool red = random.one_in(2);
        for (long long i = 0; i < n; ++i) {
            colours += red ? 'R' : 'B';
            if (!matches_next[i]) red = !red;
        }
        print_line(n);
        print_line(colours);
    };
}

void any_colours(Random& random, long long size) {
    print_line(chairs(size));
    print_line(random.word(chairs(size), "RB"));
}

void adaptive(Random&, long long size) {
    print_line(chairs(size));
    print_line("adaptive");
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"one-pair", with_pairs(1)},
                     {"few-pairs", with_pairs(5)},
                     {"random", any_colours},
                     {"adaptive", adaptive}});
}
