// Generator: n is the largest power of two up to SIZE, and at least 2.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

Shape cup(std::string_view name, Integers (*draw_rivals)(Random&, long long)) {
    return {name, [draw_rivals](Random& random, long long size) {
                const long long teams = 1LL << rounds_within(size);
                print_line(teams, draw_rivals(random, teams));
            }};
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {cup("random", rivals_of_any_round), cup("neighbours", rivals_across_border)});
}
