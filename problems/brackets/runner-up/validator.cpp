// Validator: N in [1, 16], then a line of 2^N different ratings in [1, 10^9].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [rounds] = read_line(in, {{"N", 1, 16}});
        Integers ratings = in.integers("A", 1LL << rounds, 1, 1'000'000'000);
        std::ranges::sort(ratings);
        in.require(std::ranges::adjacent_find(ratings) == ratings.end(), "two ratings are equal");
        in.newline();
    });
}
